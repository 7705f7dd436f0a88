import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js';

/** A real MCP client, with the few shorthands that tests want. */
export class Agent {
  constructor(
    readonly client: Client,
    readonly pid?: number,
  ) {}

  static async connect(transport, { name = 'test-agent', roots = undefined as string[] | undefined } = {}) {
    const client = new Client({ name, version: '1.0.0' }, { capabilities: roots ? { roots: {} } : {} });
    if (roots)
      client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: roots.map((uri) => ({ uri })) }));
    await client.connect(transport);
    return new Agent(client, transport.pid);
  }

  /** The result as it came, with its text joined. */
  async result(name: string, args = {}, { signal = undefined, meta = undefined } = {}) {
    const result = await this.client.callTool({ name, arguments: args, _meta: meta }, undefined, {
      signal,
      timeout: 170_000,
    });
    const content = result.content as { type: string; text?: string }[];
    return {
      isError: result.isError === true,
      content,
      text: content.flatMap((part) => part.text ?? []).join('\n'),
    };
  }

  /** The text of a call that must succeed. */
  async call(name: string, args = {}, options = {}) {
    const { isError, text } = await this.result(name, args, options);
    if (isError) throw new Error(`${name} failed: ${text}`);
    return text;
  }

  /** The text of a call that must be refused. */
  async refused(name: string, args = {}) {
    const { isError, text } = await this.result(name, args);
    if (!isError) throw new Error(`${name} was not refused: ${text}`);
    return text;
  }

  /** Adds items and gives their labels. */
  async add(...items: object[]) {
    return (await this.call('docket_update', { add: items })).split('\n')[0].match(/[A-Z]\d+/g) as string[];
  }

  update = (args: object) => this.call('docket_update', args);
  wait = (args = {}, options = {}) => this.call('docket_wait', args, options);
  read = (args = {}) => this.call('docket_read', args);
  close = () => this.client.close();
}
