import type { HostReport } from '#core/hosts/connection';
import { HOST_IDS, type HostId, isHostId } from '#core/hosts/ids';
import { Refusal } from '#core/refusal';

export function hostsNamed(names: string[]): HostId[] {
  return [...new Set(names.map((name) => name.toLowerCase()))].map((name) => {
    if (isHostId(name)) return name;
    throw new Refusal(
      `There is no host “${name}”. Choose from ${HOST_IDS.join(', ')}, or copy the config that \`docket connect --snippet\` prints.`,
    );
  });
}

export const hasOutcome = ({ files }: HostReport, outcome: 'changed' | 'failed'): boolean =>
  files.some((file) => file.outcome === outcome);

/** Lists the changed files. One that was left alone is named on stderr, and fails the command. */
export function printFiles({ files }: HostReport, dryRun: boolean | undefined): void {
  for (const { path, outcome, problem, backup } of files) {
    if (outcome === 'changed')
      console.log(`  ${dryRun ? 'would change' : 'changed'} ${path}${backup ? ` (backup: ${backup})` : ''}`);
    if (outcome !== 'failed') continue;
    console.error(`  ${path} was left alone: ${problem}. Mend it and run this again.`);
    process.exitCode = 1;
  }
}
