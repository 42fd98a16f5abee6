import type { Topic } from '../grammar/topic.js';
import * as all from './all.js';

/** In the order of their names, which is the order of their hooks, whatever loads the modules. */
export const TOPICS: readonly Topic[] = Object.entries(all)
  .sort(([a], [b]) => (a < b ? -1 : 1))
  .map(([, topic]) => topic);
