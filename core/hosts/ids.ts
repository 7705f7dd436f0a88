export const HOST_NAMES = {
  claude: 'Claude Code',
  codex: 'Codex',
  gemini: 'Gemini CLI',
  cursor: 'Cursor',
  vscode: 'VS Code',
  windsurf: 'Windsurf',
  warp: 'Warp',
  opencode: 'opencode',
  pi: 'Pi',
} as const;

export type HostId = keyof typeof HOST_NAMES;

export const HOST_IDS = Object.keys(HOST_NAMES) as [HostId, ...HostId[]];

export function isHostId(text: string): text is HostId {
  return Object.hasOwn(HOST_NAMES, text);
}
