export type { ApiKey, ApiKeys } from './api-keys.js';
export type { Connection } from './connection.js';
export { fillDemo } from './demo/fill-demo.js';
export { createWeb, type Web, type WebOptions } from './web.js';
