import type { Command } from 'commander';

export function declareTaskCommands(_program: Command): void {}
