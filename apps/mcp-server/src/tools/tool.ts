import type { CallOptions, Settings, Toolset } from '@quaestio/contracts';
import type { Quaestio } from '@quaestio/runtime';
import type * as v from 'valibot';
import type { PageStore } from '../results/page-store.js';
import type { Shedding } from '../results/fit-result.js';

/** What outlives a call. */
export interface Services {
  quaestio: Quaestio;
  /** The groups that are on. */
  groups: readonly ToolGroup[];
  pages: PageStore;
}

export interface ToolContext extends Services {
  /** Cancellation and progress, to hand to the library. */
  call: CallOptions;
  /** Tells the caller something for which the result has no field. */
  notice(text: string): void;
}

export interface Annotations {
  readOnlyHint: boolean;
  destructiveHint: boolean;
  idempotentHint: boolean;
  openWorldHint: boolean;
}

/** Changes nothing, and nothing leaves the machine. */
export const LOCAL_READ: Annotations = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};

/** Changes nothing, but may send its input to a configured provider. */
export const PROVIDER_READ: Annotations = { ...LOCAL_READ, openWorldHint: true };

export interface Tool<Input = unknown, Output extends object = object> {
  name: string;
  title: string;
  /** For a model: what it does, when to use it, and when not to. */
  description: string;
  annotations: Annotations;
  input: v.GenericSchema<unknown, Input>;
  output: v.GenericSchema<unknown, Output>;
  /** Detail to drop from an oversized result, least useful first. What remains too long is paged. */
  shed?: readonly Shedding<Output>[];
  run(input: Input, context: ToolContext): Output | Promise<Output>;
}

/**
 * A group's file is loaded before the server answers anything, so it imports schemas alone. It
 * reaches a library through `context.quaestio`, or by `import()` inside `run`.
 */
export interface ToolGroup {
  name: Toolset;
  tools: readonly Tool[];
  /** What `server_capabilities` lists for this group. */
  features?(settings: Settings): string[];
}

/** Types `run` and `shed` from the two schemas. */
export function defineTool<Input, Output extends object>(tool: Tool<Input, Output>): Tool {
  return tool;
}
