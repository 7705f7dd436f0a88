import { expect, test } from '@playwright/test';
import { kill } from '../support/scratch';
import { invitationIn, refused, said } from './commands';
import { cable, Machine } from './network';

test.skip(
  process.platform !== 'linux' || process.getuid?.() !== 0,
  'Making network namespaces takes root on Linux.',
);

let server: Machine;
let box: Machine;
test.beforeEach(() => {
  server = new Machine('192.0.2.1');
  box = new Machine('192.0.2.2');
});
test.afterEach(() => Promise.all([box.dispose(), server.dispose()]));

test('an agent on another machine gets its answers through a cut link and a killed server', async () => {
  const link = cable(server, box);
  const { pid } = await server.serve();
  const item = async (label: string) => (await server.list('--all')).find((each) => each.label === label);
  const hook = (event: string) =>
    said(box, ['hook', 'claude'], {
      input: JSON.stringify({ hook_event_name: event, session_id: 'ssh', cwd: box.project, prompt: 'Go on' }),
    });

  await test.step('pair', async () => {
    expect(await refused(box, ['pair', '192.0.2.1:8788', 'A'.repeat(16)])).toContain('ECONNREFUSED');
    expect(await said(server, ['pair', 'listen'])).toContain('can read the traffic');
    expect(await refused(server, ['pair', 'listen', '--address', '192.0.2.9'])).toContain('as they were');
    const { url, code } = invitationIn(await said(server, ['pair', 'invite']));
    expect(url).toBe('http://192.0.2.1:8788');
    expect(await refused(box, ['pair', url, code], { env: { CLAUDECODE: '1' } })).toContain("agent's shell");
    expect(await said(box, ['pair', url, '--name', 'build box'], { input: `${code}\n` })).toMatch(
      /as an agent.*can read the traffic/s,
    );
    expect(await said(server, ['pair', 'list'])).toMatch(/agent +build box/);
  });

  // Its wait outlasts the test, however slow the machine.
  const agent = await box.agent({ session: 'ssh', args: ['--wait', '170'] });
  const [deploy, rename, drop] = await agent.add(
    { list: 'Q', text: 'Where do we deploy?', lean: 'Staging' },
    { list: 'R', text: 'Rename the table' },
    { list: 'R', text: 'Drop the index' },
  );
  const answer = (line: string) => said(server, ['answer', '--all', line]);

  await test.step("the agent's machine lists, and cannot answer", async () => {
    expect(await box.list()).toHaveLength(3);
    expect(await refused(box, ['answer', `${deploy} yes`])).toContain('paired as an agent');
    expect(await refused(box, ['pair', 'invite'])).toContain('not open to the agent role');
    expect((await box.cli(['doctor'])).stdout).toMatch(/^ok +app: .* at http:\/\/192\.0\.2\.1:8788/m);
  });

  await test.step('an answer given while the link is cut arrives when it is back', async () => {
    const waiting = agent.wait();
    await expect.poll(() => item(deploy)).toMatchObject({ blocked: true });
    link.cut();
    await answer(`${deploy} Use the canary region`);
    expect(await hook('UserPromptSubmit')).toBe('');
    // By now both sides have given the connections up, and the answer has been written to a dead one.
    await expect
      .poll(() => item(rename), { timeout: 90_000, intervals: [2_000] })
      .toMatchObject({ ended: true });
    link.restore();
    const result = await waiting;
    expect(result).toContain('Use the canary region');
    expect(result).not.toContain('No answer yet');
    expect(await item(rename)).toMatchObject({ ended: false });
  });

  await test.step('a wait rides out a killed server', async () => {
    const waiting = agent.wait({ labels: [rename] });
    await expect.poll(() => item(rename)).toMatchObject({ blocked: true });
    await kill(pid);
    await server.serve();
    await answer(`${rename} yes`);
    expect(await waiting).toMatch(new RegExp(`^${rename} approved`, 'im'));
  });

  await test.step('a hook hands an answer over', async () => {
    await answer(`${drop} Keep it for now`);
    expect(await hook('UserPromptSubmit')).toContain('Keep it for now');
  });

  await test.step('a revoked machine is told to ask in the chat, and starts no docket of its own', async () => {
    await said(server, ['pair', 'revoke', 'Build Box']);
    expect(await agent.refused('docket_read')).toMatch(/no longer knows this device.*in the chat/);
    expect(await hook('UserPromptSubmit')).toBe('');
    expect(box.runtime()).toBeUndefined();
  });
});
