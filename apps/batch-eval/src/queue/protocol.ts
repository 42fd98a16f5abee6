import type { Configuration } from '../run/configuration.js';
import type { Result } from '../scoring/result.js';

export interface QueueAddress {
  url: string;
  name: string;
}

/**
 * The start of every Redis key. Its version changes with the shape of a job or a reply. The braces
 * are a hash tag: a cluster keeps all that has it on one node, as BullMQ's scripts need.
 */
export const KEY_PREFIX = '{quaestio-v1}';
/** Release 0.2.0's. Its runs are still served and resumed, except on a cluster, which refuses it. */
export const UNTAGGED_PREFIX = 'quaestio-v1';

export interface JobReply {
  result: Result;
  configuration: Configuration;
}
