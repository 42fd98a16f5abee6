export { type JobOptions, Pool, type PoolOptions } from './pool.js';
export type { Jobs, Reply, Request } from './protocol.js';
export { serve } from './serve.js';
export { asUser } from './user.js';
