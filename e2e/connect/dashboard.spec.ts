import { openDashboard, PHONE } from '../dashboard/browser';
import { expect, test } from '../support/test';
import { hook } from './hook';

test('a permission is answered in the dashboard', async ({ docket }) => {
  await docket.serve();
  const { row, faults } = await openDashboard(docket, PHONE);
  const asked = hook(docket, 'claude', {
    session_id: 'one',
    hook_event_name: 'PermissionRequest',
    tool_name: 'Bash',
    tool_input: { command: 'rm -rf build' },
  });
  await expect(row('R1').locator('pre')).toHaveText('rm -rf build');
  await row('R1').getByRole('button', { name: 'Decline', exact: true }).click();
  expect(JSON.parse((await asked).stdout).hookSpecificOutput.decision).toEqual({
    behavior: 'deny',
    message: expect.stringContaining('by the person, in the dashboard'),
  });
  expect(faults).toEqual([]);
});
