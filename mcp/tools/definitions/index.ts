import type { Tool } from '@modelcontextprotocol/sdk/types.js';
import { projectDefinitions } from './task';
import { readDefinition, updateDefinition, waitDefinition } from './threads';
import { workerDefinitions } from './worker';

export function definitionsFor(isWorker: boolean): Tool[] {
  const all = [
    updateDefinition,
    waitDefinition,
    readDefinition,
    ...projectDefinitions,
    ...(isWorker ? workerDefinitions : []),
  ];
  return [...new Map(all.map((tool) => [tool.name, tool])).values()];
}
