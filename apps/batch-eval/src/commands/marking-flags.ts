import { ANNULMENTS, InputError, LANGUAGES, type MarkingScheme } from '@quaestio/contracts';
import { ATTEMPT_RULES } from '@quaestio/extract';
import { oneOf, SWITCH, TEXT, TEXTS, type Values } from './flags.js';

/** The flags that say how a class is read and marked. */
export const MARKING_FLAGS = {
  penalty: TEXT,
  'partial-choices': SWITCH,
  'wrong-form-credit': TEXT,
  annul: TEXTS,
  annulled: TEXT,
  scale: TEXT,
  decisions: TEXTS,
  attempt: TEXT,
  'ignore-column': TEXTS,
  language: TEXT,
};

export function markingChoices(values: Values<typeof MARKING_FLAGS>) {
  const scheme: MarkingScheme = {
    penalty: share('--penalty', values.penalty),
    partial_choices: values['partial-choices'],
    wrong_form_credit: share('--wrong-form-credit', values['wrong-form-credit']),
    annulled: oneOf('--annulled', values.annulled, ANNULMENTS),
    scale: scaleOf(values.scale),
  };
  return {
    scheme,
    annul: values.annul?.flatMap((ids) => ids.split(',').map((id) => id.trim())) ?? [],
    attempt: oneOf('--attempt', values.attempt, ATTEMPT_RULES),
    ignoredColumns: values['ignore-column'] ?? [],
    language: oneOf('--language', values.language, LANGUAGES),
  };
}
export type MarkingChoices = ReturnType<typeof markingChoices>;

/** "0.25", "0,25" or "1/3". */
function amount(text: string): number {
  const [, figure = '', divisor = '1'] = /^(\d*[.,]?\d+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  return parseFloat(figure.replace(',', '.')) / Number(divisor);
}

function share(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (amount(text) <= 1) return amount(text);
  throw new InputError(
    flag,
    `must be a share of a question's points, from 0 to 1, such as 0.25 or 1/3, not "${text}"`,
  );
}

function scaleOf(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (amount(text) > 0 && Number.isFinite(amount(text))) return amount(text);
  throw new InputError('--scale', `must be the top grade, such as 10, not "${text}"`);
}
