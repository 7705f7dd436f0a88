const LAST_LINES = 25;

/** The chosen line of a menu, as each host draws one. */
const CHOICE = /^[\s│]*[❯›●>] +(\d\. |(Yes|No)\b)/m;
const HOW_TO_CHOOSE =
  /\b(enter (to )?(confirm|continue|select)|esc (to )?(cancel|exit))|Do you trust|\(esc\)/i;

/** Whether a host shows a dialog of its own, such as the one that asks whether to trust a folder. */
export function showsDialog(screen: string): boolean {
  const end = screen.split('\n').slice(-LAST_LINES).join('\n');
  return CHOICE.test(end) && HOW_TO_CHOOSE.test(end);
}
