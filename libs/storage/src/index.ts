export type { Database, SqlValue } from './database.js';
export { engineFault } from './engine.js';
export { openDatabase, type OpenOptions, type Schema } from './open-database.js';
export { StorageError, type StorageFault } from './storage-error.js';
export type { WaitOptions } from './waiting.js';
