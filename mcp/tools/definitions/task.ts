import type { Prompt, Tool } from '@modelcontextprotocol/sdk/types.js';

export const projectDefinitions: Tool[] = [];

export const prompts: (Prompt & { text: string })[] = [];
