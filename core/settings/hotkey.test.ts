import { expect, test } from 'vitest';
import { hotkeyOf, isHotkey } from './hotkey';

const press = (code: string, key: string, ...held: string[]) =>
  hotkeyOf({
    code,
    key,
    ctrlKey: false,
    altKey: false,
    shiftKey: false,
    metaKey: false,
    ...Object.fromEntries(held.map((name) => [`${name}Key`, true])),
  });

test('a press spells its hotkey, whatever the layout or Option made of the key', () => {
  expect(press('Space', ' ', 'ctrl', 'alt')).toBe('Ctrl+Alt+Space');
  expect(press('KeyD', '∂', 'ctrl', 'alt')).toBe('Ctrl+Alt+D');
  expect(press('KeyQ', 'a', 'meta')).toBe('Super+A');
  expect(press('Digit1', '!', 'ctrl', 'shift')).toBe('Ctrl+Shift+1');
  expect(press('Slash', '?', 'alt', 'shift')).toBe('Alt+Shift+/');
  expect(press('F9', 'F9')).toBe('F9');
});

test('a key that people type with, or a modifier alone, is no hotkey', () => {
  expect(press('KeyA', 'a')).toBeUndefined();
  expect(press('KeyA', 'A', 'shift')).toBeUndefined();
  expect(press('ControlLeft', 'Control', 'ctrl')).toBeUndefined();
  expect(['Space', 'Ctrl+', 'Ctrl+é', 'Hyper+A', 'Ctrl+A+B'].filter(isHotkey)).toEqual([]);
});
