export const LISTS = ['R', 'Q', 'C', 'N', 'V', 'U', 'L', 'W', 'P', 'T'] as const;
export type List = (typeof LISTS)[number];

/** The lists that ask something of the person, in the order the window shows them. */
export const ASKING_LISTS: readonly List[] = ['R', 'Q', 'C', 'N', 'V'];
export const PLAN_LISTS: readonly List[] = ['U', 'L', 'W', 'P', 'N'];
/** Everything a session can own: tasks belong to the project. */
export const THREAD_LISTS: readonly List[] = LISTS.filter((list) => list !== 'T');

/** The names agents read and may send. The person sees the translated ones. */
export const LIST_NAMES: Record<List, string> = {
  R: 'Requests',
  Q: 'Questions',
  C: 'Confirm',
  N: 'Needs you',
  V: 'Verify',
  U: 'Underway',
  L: 'Later',
  W: 'Waiting',
  P: 'Pinned',
  T: 'Tasks',
};

const stem = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^a-z]/g, '')
    .replace(/s$/, '');

/** The list that a letter or an English name stands for, in any case, singular or plural. */
export function listNamed(name: string): List | undefined {
  const letter = name.trim().toUpperCase();
  return LISTS.find((list) => list === letter || stem(LIST_NAMES[list]) === stem(name));
}
