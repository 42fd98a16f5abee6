export type { Quaestio } from './quaestio.js';
