import { InputError, type Regrading } from '@quaestio/contracts';
import { counted, print } from '../terminal.js';
import type { Action } from './action.js';

const VERDICTS = new Map<string, 'equivalent' | 'different' | null>([
  ['right', 'equivalent'],
  ['wrong', 'different'],
  ['undo', null],
]);

export const overrule: Action = async (forms, [slug = '', question = '', session, word], flags) => {
  const { points, comment, equal, json } = flags;
  const hasFlags = points !== undefined || comment !== undefined;
  const isUnderstood = word === undefined ? hasFlags : VERDICTS.has(word);
  if (!isUnderstood || (word === 'undo' && hasFlags)) {
    throw new InputError('overrule', 'needs right, wrong, --points or --comment, or undo alone');
  }
  const regrading = await forms.overrule({
    slug,
    question_id: numberIn(question, 'QUESTION'),
    session_id: numberIfAny(session, 'SESSION'),
    verdict: VERDICTS.get(word ?? ''),
    points: numberIfAny(points, '--points'),
    comment,
    apply_to_equal: equal,
  });
  return tell(regrading, json);
};

export const correctKey: Action = async (forms, [slug = '', question = '', key], flags) => {
  const regrading = await forms.correctKey({
    slug,
    question_id: numberIn(question, 'QUESTION'),
    expected_answer: key,
    accepted_answers: flags.accept?.filter(Boolean),
    absolute_tolerance: numberIfAny(flags.tolerance, '--tolerance'),
    points: numberIfAny(flags.points, '--points'),
  });
  return tell(regrading, flags.json);
};

export function annul(annulled: boolean): Action {
  return async (forms, [slug = '', question = ''], { json }) =>
    tell(await forms.annul({ slug, question_id: numberIn(question, 'QUESTION'), annulled }), json);
}

function tell(regrading: Regrading, json: boolean | undefined): number {
  const changed = `Changed the mark of ${counted(regrading.changed, 'session')}.`;
  print(regrading, [changed, ...regrading.warnings].join('\n'), json);
  return 0;
}

function numberIn(text: string, name: string): number {
  if (/^\d+(?:[.,]\d+)?$/.test(text)) return Number(text.replace(',', '.'));
  throw new InputError(name, `must be a number, and is "${text}"`);
}

export function numberIfAny(text: string | undefined, name: string): number | undefined {
  return text === undefined ? undefined : numberIn(text, name);
}
