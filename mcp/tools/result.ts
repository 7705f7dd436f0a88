import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { indented } from '#core/agent-text/lines';

export const errorResult = (message: string): CallToolResult => ({
  isError: true,
  content: [{ type: 'text', text: indented(message) }],
});
