import type { Tool } from '@modelcontextprotocol/sdk/types.js';
import { ALWAYS_LOAD, array, number, object, oneOf, string } from './schema';

/** A worker's extra tools. One that shares a common tool's name takes its place. */
export const workerDefinitions: Tool[] = [
  {
    name: 'docket_todos',
    description:
      'Show the person your steps. Send the whole list each time. It is a progress board: nothing waits on it.',
    inputSchema: object(
      {
        todos: array(
          object({ text: string(), state: oneOf(['pending', 'doing', 'done']) }, ['text']),
          'Up to 50',
        ),
      },
      ['todos'],
    ),
    _meta: ALWAYS_LOAD,
  },
  {
    name: 'docket_wait',
    description:
      'Ask the person a question and wait for the answer, or wait on items already asked. A message from the person also ends it. A time-out is not consent.',
    inputSchema: object({
      question: string('One sentence that stands alone'),
      options: array(string(), 'Up to 6, short'),
      recommendation: string('Your pick'),
      labels: array(string(), 'Default: all yours'),
      seconds: number(),
    }),
    _meta: ALWAYS_LOAD,
  },
  {
    name: 'docket_done',
    description:
      'Report your finished work. Only this call says that you are done. It freezes the report and your changed files as one version for review; later work needs another call.',
    inputSchema: object(
      {
        outcome: oneOf(['completed', 'findings', 'proposal']),
        summary: string('A few sentences'),
        evidence: array(string(), 'What you ran or read, and what it showed'),
        body: string('The whole deliverable, in Markdown. Up to 200,000 characters'),
      },
      ['summary'],
    ),
    _meta: ALWAYS_LOAD,
  },
  {
    name: 'docket_fail',
    description: 'Say that you cannot finish the task, and why.',
    inputSchema: object({ reason: string() }, ['reason']),
    _meta: ALWAYS_LOAD,
  },
];
