import type { ProjectData } from '#core/store/project-data';

/** A row is never edited, only replaced, so its JSON stays true for as long as the row is there. */
const known = new WeakMap<object, string>();

function rowJson(row: object): string {
  let text = known.get(row);
  if (text === undefined) {
    text = JSON.stringify(row);
    known.set(row, text);
  }
  return text;
}

/** The project as JSON, at the cost of the rows that have changed since it was last written. */
export function projectJson(data: ProjectData): Buffer {
  const fields = Object.entries(data).map(
    ([name, value]) =>
      `"${name}":${Array.isArray(value) ? `[${value.map(rowJson).join()}]` : JSON.stringify(value)}`,
  );
  return Buffer.from(`{${fields.join()}}`);
}
