import type { Settings } from '@quaestio/contracts';
import { CODE } from './code.js';
import { EXTRACT } from './extract.js';
import { FORMS } from './forms.js';
import { KNOWLEDGE } from './knowledge.js';
import { QUALITY } from './quality.js';
import { readResultPage, serverCapabilities } from './server.js';
import { SOLVE } from './solve.js';
import type { Tool, ToolGroup } from './tool.js';

/** Every group, in the order of tools/list. */
export const GROUPS: readonly ToolGroup[] = [SOLVE, KNOWLEDGE, EXTRACT, CODE, QUALITY, FORMS];

/** Offered whichever groups are on. */
export const SERVER_TOOLS: readonly Tool[] = [serverCapabilities, readResultPage];

export function groupsFor({ toolsets }: Settings): ToolGroup[] {
  return GROUPS.filter(({ name }) => toolsets.includes(name));
}

export function toolsOf(groups: readonly ToolGroup[]): Tool[] {
  return [...groups.flatMap(({ tools }) => tools), ...SERVER_TOOLS];
}
