import type { Question } from '@quaestio/contracts';
import { hasKey, optionFaults } from '@quaestio/contracts/internal';
import { type DatasetItem, readChoices } from '@quaestio/extract';
import { gradeAgainstKey } from '@quaestio/verifier';
import * as v from 'valibot';
import type { Result } from './result.js';

export const FaultSchema = v.object({
  kind: v.picklist([
    'suspect_key',
    'no_right_option',
    'several_right_options',
    'key_not_an_option',
    'faulty_options',
    'duplicate_id',
  ]),
  message: v.string(),
});
export type Fault = v.InferOutput<typeof FaultSchema>;

/** Shared, because nearly every question has none. */
const NO_FAULTS: Fault[] = [];

/** What is wrong with each question that takes no solving to see. */
export function auditQuestions(items: readonly DatasetItem[]): Fault[][] {
  const firsts = new Map<string, DatasetItem>();
  return items.map((item) => {
    const { id, question } = item;
    const faults: Fault[] = [];
    const first = firsts.get(id);
    if (first)
      faults.push({ kind: 'duplicate_id', message: `Its id is also that of ${first.place}.` });
    else firsts.set(id, item);

    const message = optionFaults(question.options).join(' ');
    if (message) faults.push({ kind: 'faulty_options', message });
    const strayKey = describeStrayKey(question);
    if (strayKey) faults.push({ kind: 'key_not_an_option', message: strayKey });
    return faults.length > 0 ? faults : NO_FAULTS;
  });
}

function describeStrayKey(question: Question): string | undefined {
  const { expected_option_index: index, expected_answer: text } = question;
  const options = question.options ?? [];
  if (index != null) {
    if (index < options.length) return undefined;
    return `The key is index ${index}, but there are ${options.length} options and indexes start at 0.`;
  }
  if (options.length === 0 || !hasKey(question)) return undefined;
  if ((readChoices(text ?? '', options)?.indexes.length ?? 0) > 1) return undefined;
  const isKey = (answer: string, option_index: number) =>
    gradeAgainstKey(question, { answer, option_index })?.verdict === 'equivalent';
  return options.some(isKey) ? undefined : `The key "${text}" is none of the options.`;
}

/** What a proof shows to be wrong with a question or its key. A model's opinion shows nothing. */
export function auditAnswer(result: Result, key: string, answer: string): Fault | undefined {
  if (result.status === 'verified' && result.grading?.verdict === 'different') {
    return { kind: 'suspect_key', message: `The key is ${key}, but ${answer} was proved.` };
  }
  const message = result.warnings.join(' ');
  if (result.review_reason === 'no_option_matches') return { kind: 'no_right_option', message };
  if (result.review_reason === 'several_options_match')
    return { kind: 'several_right_options', message };
  return undefined;
}
