/** A label being typed, where a clause or a range's end can start. */
const LABEL_START = /(?:^|[,;、\n–~〜-]|\s(?:and|to)\s|(?:^|\s)(?:start|done)\s)\s*(\p{L}[\d０-９]*)$/iu;

export interface Completion {
  before: string;
  after: string;
  /** The labels that fit what was typed, in the order of the view. */
  labels: string[];
}

/** What Tab can put at the caret. Each entry is the spellings of one label: the shown one, then the English. */
export function completionAt(
  line: string,
  caret: number,
  known: [shown: string, english: string][],
): Completion | undefined {
  const typed = LABEL_START.exec(line.slice(0, caret))?.[1];
  if (typed === undefined || /^\S/.test(line.slice(caret))) return undefined;
  const prefix = typed.normalize('NFKC').toUpperCase();
  const labels = known
    .filter((spellings) => spellings.some((label) => label.startsWith(prefix)))
    .map(([shown]) => shown);
  if (labels.length === 0) return undefined;
  return { before: line.slice(0, caret - typed.length), after: line.slice(caret), labels };
}
