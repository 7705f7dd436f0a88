import type { Command } from 'commander';
import { lazy } from './lazy';

export function declareInstallCommands(program: Command): void {
  program.commandsGroup('Leaving:');
  program
    .command('uninstall')
    .description('disconnect every host, remove the login item and quit')
    .option('--purge', "also delete Docket's home, with every thread, task and decision")
    .action(lazy(() => import('../commands/uninstall')));
}
