import type { ToolHandlers } from './tool';

export const workerTools: ToolHandlers = {};
