import { printedList } from '../../records/printed-list.js';
import { anyOfKeys, ownField } from '../parse-record.js';
import type { HarnessVerdict, Logged, LoggedResponse } from '../producer.js';
import { optionsOf, type Sample } from './sample.js';

type Read = Pick<Logged, 'fields' | 'responses'>;

export function generated(
  { doc, target, resps: [texts = []], filtered_resps }: Sample,
  verdict: HarnessVerdict,
): Read {
  const extracted = String([filtered_resps[0]].flat()[0] ?? '');
  // With repeats there is one verdict, on the first response or on the most common answer.
  const judged = Math.max(
    0,
    texts.findIndex((text) => String(text).includes(extracted)),
  );
  const options = ownField(doc, 'options');
  const [key, ...others] = targetsOf(target);
  const hasOptions = typeof options === 'object' && others.length === 0;
  return {
    fields: hasOptions ? { options, key } : anyOfKeys([key, ...others]),
    responses: texts.map((response, index) => ({
      response,
      harness: index === judged ? { ...verdict, extracted } : undefined,
    })),
  };
}

/** A list of targets is logged as Python prints it. */
function targetsOf(target: unknown): unknown[] {
  return (typeof target === 'string' && printedList(target)) || [target].flat();
}

/** What each metric divides a continuation's log-likelihood by. */
const LENGTHS: Record<string, (option: string) => number> = {
  acc_norm: (option) => [...option].length,
  acc_bytes: (option) => new TextEncoder().encode(option).length,
};

/** The model's answer is the option that it found likeliest. */
export function byLikelihood(sample: Sample, metric: string, harness: HarnessVerdict): Read {
  const options = optionsOf(sample);
  const scores = options.map(
    (option, index) =>
      Number([sample.filtered_resps[index]].flat()[0]) / (LENGTHS[metric]?.(option) ?? 1),
  );
  const option_index = scores.indexOf(Math.max(...scores.filter((score) => !Number.isNaN(score))));
  const chosen: LoggedResponse = {
    response: null,
    harness,
    ...(option_index >= 0 && { option_index }),
  };
  return {
    fields: { options, ...likelihoodKey(String(sample.target), options) },
    responses: [chosen],
  };
}

/** The target is an index, a list of them, or an option's text. */
function likelihoodKey(target: string, options: readonly string[]) {
  const numbers = /^(?:\d+|\[\d+(?:, ?\d+)*\])$/.test(target)
    ? (target.match(/\d+/g) ?? []).map(Number)
    : [];
  const [index, ...others] = numbers.every((one) => one < options.length) ? numbers : [];
  if (index === undefined) return { expected_answer: target };
  return { expected_option_index: index, accepted_answers: others.map((one) => options[one]) };
}
