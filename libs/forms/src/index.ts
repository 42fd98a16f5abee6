export type { FormPorts, OpenGrader } from './desk.js';
export { createFormStore, type FormStore, type FormStoreOptions } from './form-store.js';
export type { Forms } from './forms.js';
export { assessOpenAnswer, gradeOpenAnswer } from './quiz/open-answer.js';
export type { Respondents } from './respondent/respondents.js';
export type { Assessment } from './store/assessment.js';
