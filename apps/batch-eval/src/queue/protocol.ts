import type { Configuration } from '../run/configuration.js';
import type { Result } from '../scoring/result.js';

export interface QueueAddress {
  url: string;
  name: string;
}

/** The start of every Redis key. Its version changes with the shape of a job or a reply. */
export const KEY_PREFIX = 'quaestio-v1';

export interface JobReply {
  result: Result;
  configuration: Configuration;
}
