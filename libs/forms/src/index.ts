export type { FormPorts, OpenGrader } from './desk.js';
export { createFormStore, type FormStore, type FormStoreOptions } from './form-store.js';
export type { Forms } from './forms.js';
export { gradeOpenAnswer } from './quiz/grade.js';
