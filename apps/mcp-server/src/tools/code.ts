import type { ToolGroup } from './tool.js';

export const CODE: ToolGroup = { name: 'code', tools: [] };
