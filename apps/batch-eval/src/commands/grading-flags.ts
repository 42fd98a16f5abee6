import { ANSWER_FORMS } from '@quaestio/contracts';
import type { GradingOptions } from '@quaestio/verifier';
import { oneOf, SWITCH, TEXT, type Values, wholeNumber } from './flags.js';

export const GRADING_FLAGS = { strict: SWITCH, form: TEXT, places: TEXT };

export function gradingChoices(values: Values<typeof GRADING_FLAGS>): GradingOptions {
  return {
    mode: values.strict ? 'strict' : undefined,
    form: oneOf('--form', values.form, ANSWER_FORMS),
    places: wholeNumber('--places', values.places, 0),
  };
}
