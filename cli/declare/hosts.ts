import type { Command } from 'commander';

export function declareHostCommands(_program: Command): void {}
