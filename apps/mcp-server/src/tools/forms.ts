import type { ToolGroup } from './tool.js';

export const FORMS: ToolGroup = { name: 'forms', tools: [] };
