export type { Probe } from '@quaestio/solver';
export type { Code } from './code.js';
export { dataFolder } from './files/data-folder.js';
export type { Forms, Respondents } from './forms.js';
export { loadSettings, type SettingsSource } from './load-settings.js';
export type { Materials } from './materials/materials.js';
export {
  createQuaestio,
  type Quaestio,
  type QuaestioOptions,
  type RemoteUser,
} from './quaestio.js';
export type { Quality } from './quality.js';
export type { Extraction } from './extraction.js';
export type { KeyedResponse } from './work/jobs.js';
