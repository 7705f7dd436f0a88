export const DEFAULT_HOTKEY = 'Ctrl+Alt+Space';
/** On macOS, Control+Option+Space switches input sources. */
export const DEFAULT_MAC_HOTKEY = 'Ctrl+Alt+D';

const MODIFIER = /^(c(md|ommand)(or(ctrl|control))?|ctrl|control|alt(gr)?|option|shift|super|meta)$/i;
const FUNCTION_KEY = /^f([1-9]|1\d|2[0-4])$/i;
const KEY =
  /^([!-*,-~]|plus|space|tab|backspace|delete|insert|return|enter|up|down|left|right|home|end|page(up|down)|esc(ape)?|num\d)$/i;

/** Whether Electron can bind these keys without taking a key that the person types with. */
export function isHotkey(keys: string): boolean {
  const modifiers = keys.split('+').map((part) => part.trim());
  const key = modifiers.pop() ?? '';
  if (!modifiers.every((modifier) => MODIFIER.test(modifier))) return false;
  return (
    FUNCTION_KEY.test(key) || (KEY.test(key) && modifiers.some((modifier) => !/^shift$/i.test(modifier)))
  );
}

export interface KeyPress {
  code: string;
  key: string;
  ctrlKey: boolean;
  altKey: boolean;
  shiftKey: boolean;
  metaKey: boolean;
}

const PUNCTUATION: Record<string, string> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

/** The hotkey that a key press spells, if it spells one. */
export function hotkeyOf(press: KeyPress): string | undefined {
  // A letter is the one on the key cap. Anything else goes by position, since Option and Shift change it.
  const key = /^[a-z]$/i.test(press.key)
    ? press.key.toUpperCase()
    : (PUNCTUATION[press.code] ?? press.code.replace(/^(Key|Digit|Arrow)/, '').replace('Numpad', 'num'));
  const keys = [
    press.ctrlKey && 'Ctrl',
    press.altKey && 'Alt',
    press.shiftKey && 'Shift',
    press.metaKey && 'Super',
    key,
  ]
    .filter(Boolean)
    .join('+');
  return isHotkey(keys) ? keys : undefined;
}
