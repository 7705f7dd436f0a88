import type { Command } from 'commander';

export function declareInstallCommands(_program: Command): void {}
