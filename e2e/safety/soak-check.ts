/** What one session tried to add, with the label and the answer once each was acknowledged. */
export interface Claim {
  text: string;
  session: string;
  label?: string;
  answer?: string;
  /** What the session's wait returned. */
  heard?: string;
}

function repeatsIn(values: string[]) {
  const seen = new Set();
  return values.filter((value) => seen.has(value) || !seen.add(value));
}

/** Each way in which the exported store differs from what was acknowledged. */
export function faultsIn(claims: Claim[], exported): string[] {
  const items = exported.projects.flatMap(({ items, sessions }) =>
    items.map((item) => ({ ...item, session: sessions.find(({ id }) => id === item.session)?.conversation })),
  );
  const byText = new Map(items.map((item) => [item.text, item]));
  const claimed = new Set(claims.map((claim) => claim.text));

  function faultOf({ text, session, label, answer, heard }: Claim) {
    const item = byText.get(text);
    if (!item) return `${label} is lost`;
    if (item.label !== label || item.session !== session)
      return `${label} is now ${item.label} of ${item.session}`;
    const saved = item.answers.map((each) => each.text).join(' + ');
    if (saved !== (answer ?? '')) return `${label} was answered “${answer}”, and has “${saved}”`;
    return answer && !heard.includes(answer) ? `${label}'s answer did not reach its agent: ${heard}` : [];
  }

  return [
    ...repeatsIn(claims.flatMap((claim) => claim.label ?? [])).map((label) => `${label} was given twice`),
    ...repeatsIn(items.map((item) => item.text)).map((text) => `“${text}” is there twice`),
    // Such as the notice of a damaged file.
    ...items.filter((item) => !claimed.has(item.text)).map((item) => `Nobody added “${item.text}”`),
    ...claims.filter((claim) => claim.label).flatMap(faultOf),
  ];
}
