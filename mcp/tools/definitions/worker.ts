import type { Tool } from '@modelcontextprotocol/sdk/types.js';

/** A worker's extra tools. One that shares a common tool's name takes its place. */
export const workerDefinitions: Tool[] = [];
