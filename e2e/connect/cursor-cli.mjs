// Stands in for Cursor's terminal program, which cannot run on a scripted model. It draws that prompt, runs the
// hooks around each line typed, and starts the bridge with none of tmux's variables.
import { execFileSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

const [, cli, chat] = process.argv.slice(2);
const hook = (hook_event_name, more) =>
  execFileSync(process.execPath, [cli, 'hook', 'cursor'], {
    input: JSON.stringify({ hook_event_name, conversation_id: chat, ...more }),
  });
const client = new Client({ name: 'Cursor', version: '1' });
const env = { DOCKET_HOME: process.env.DOCKET_HOME };
await client.connect(new StdioClientTransport({ command: process.execPath, args: [cli, 'mcp'], env }));

async function turn(prompt, name, args) {
  hook('beforeSubmitPrompt', { prompt });
  console.log((await client.callTool({ name, arguments: args })).content[0].text);
  hook('stop', { status: 'completed', loop_count: 1 });
  process.stdout.write('  → Add a follow-up\r  → ');
}

await turn('ask', 'docket_update', { add: [{ list: 'Q', text: 'Which queue?', lean: chat }] });
for await (const line of createInterface({ input: process.stdin })) await turn(line, 'docket_read', {});
