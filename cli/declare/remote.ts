import type { Command } from 'commander';

export function declareRemoteCommands(_program: Command): void {}
