import type { CSSProperties } from 'react';
import type { Settings, THEME_COLORS } from '#core/settings/schema';

const TOKENS: Record<(typeof THEME_COLORS)[number], string> = {
  text: 'var(--text)',
  muted: 'var(--soft)',
  accent: 'var(--accent)',
  warning: 'var(--warn)',
  success: 'var(--ok)',
  danger: 'var(--danger)',
};

/** A colour setting, which is hex or a theme key, as CSS. */
export const cssColor = (color: string): string => TOKENS[color as keyof typeof TOKENS] ?? color;

export function rowColors(settings: Settings, isNew: boolean): CSSProperties {
  return {
    '--item': cssColor(isNew ? settings.itemColor : settings.itemDimColor),
    '--lean': cssColor(isNew ? settings.leanColor : settings.leanDimColor),
  } as CSSProperties;
}
