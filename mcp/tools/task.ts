import type { ToolHandlers } from './tool';

export const projectTools: ToolHandlers = {};
