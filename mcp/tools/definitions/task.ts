import type { Prompt, Tool } from '@modelcontextprotocol/sdk/types.js';
import { number, object, oneOf, string } from './schema';

export const TASK_ACTIONS = [
  'add',
  'edit',
  'claim',
  'release',
  'complete',
  'delete',
  'list',
  'history',
] as const;

const taskDefinition: Tool = {
  name: 'docket_task',
  description:
    "The project's to-dos, shared by every agent and kept after this conversation. Add ideas and follow-ups that you will not do now. " +
    'Claim a task before working on it, then complete or release it. In edit, an empty string clears a field. ' +
    'list shows this project and Unfiled, filtered by list, priority, category or query. history shows one task whole.',
  inputSchema: object(
    {
      action: oneOf(TASK_ACTIONS),
      label: string('As T12'),
      title: string(),
      description: string('Markdown'),
      list: oneOf(['todo', 'backlog']),
      priority: oneOf(['low', 'medium', 'high']),
      category: string(),
      dueDate: string('YYYY-MM-DD, or words such as "friday"'),
      sourceUrl: string('Its issue, page or chat thread'),
      reason: string('Why, for the history'),
      project: string('Default: this one. In edit, moves the task. In list, "*" is all'),
      query: string(),
      limit: number(),
      offset: number(),
    },
    ['action'],
  ),
};

export const projectDefinitions: Tool[] = [taskDefinition];

export const prompts: (Prompt & { text: string })[] = [];
