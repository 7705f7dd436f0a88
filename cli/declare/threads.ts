import { type Command, Option } from 'commander';
import { lazy } from './lazy';

export function declareThreadCommands(program: Command): void {
  program.commandsGroup('The app:');
  program
    .command('toggle')
    .description('show or hide the window')
    .action(lazy(() => import('../commands/toggle')));
  program
    .command('quit')
    .description('stop Docket until you start it or log in again')
    .action(lazy(() => import('../commands/quit')));
  program
    .command('serve')
    .description('run Docket without its window')
    .addOption(new Option('--stand-in', 'give way when the person starts Docket').hideHelp())
    .action(lazy(() => import('../commands/serve')));
  program
    .command('mcp')
    .description('the MCP server that an agent host runs, on stdio')
    .option('--wait <seconds>', 'how long the host lets a tool call last')
    .action(lazy(() => import('../commands/mcp')));

  program.commandsGroup('Threads:');
  program
    .command('demo')
    .description('post a sample docket and print your answers')
    .action(lazy(() => import('../commands/demo')));
  program
    .command('list')
    .description("list this project's open items")
    .option('--all', 'every project')
    .option('--json', 'print JSON')
    .action(lazy(() => import('../commands/list')));
  program
    .command('answer')
    .description('answer by label, as in "q12 yes, c3-c5 confirmed"')
    .argument('<text...>')
    .option('--all', 'ranges and bulk answers cover every project')
    .action(lazy(() => import('../commands/answer')));
}
