/** A patch's text for each changed file, in git's order. */
export function sectionsOf(patch: string): string[] {
  const byHeader = new Map<string, string>();
  // Only a line feed ends a patch's line: a file's own carriage return must not start a header.
  for (const part of patch.split(/(?<=\n)(?=diff --git )/).filter(Boolean)) {
    // A file that became a link has two parts under one header.
    const header = part.slice(0, part.indexOf('\n'));
    byHeader.set(header, (byHeader.get(header) ?? '') + part.replace(/\nGIT binary patch\n.*/s, '\n'));
  }
  return [...byHeader.values()];
}
