import type { Command } from 'commander';

export function declareWorkerCommands(_program: Command): void {}
