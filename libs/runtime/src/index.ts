export type { Probe } from '@quaestio/solver';
export { loadSettings, type SettingsSource } from './load-settings.js';
export type { Materials } from './materials/materials.js';
export { createQuaestio, type Quaestio, type QuaestioOptions } from './quaestio.js';
export type { Quality } from './quality.js';
export type { Extraction } from './extraction.js';
