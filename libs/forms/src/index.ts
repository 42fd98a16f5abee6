export type { FormPorts } from './desk.js';
export { createFormStore, type FormStore, type FormStoreOptions } from './form-store.js';
export type { Forms } from './forms.js';
