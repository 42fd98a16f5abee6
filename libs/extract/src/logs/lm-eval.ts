// The samples that lm-evaluation-harness writes with --log_samples, as in lm_eval/evaluator.py.
import * as v from 'valibot';
import { isObject, type PlacedValue } from '../json/json-values.js';
import { verdictOf } from './choose-scorer.js';
import { anyOfKeys, Fields, ownField, parseRecord } from './parse-record.js';
import type { HarnessVerdict, LogContext, Logged, LoggedResponse, Producer } from './producer.js';

/** Newer releases number each list's members in an object. */
const Listed = v.pipe(
  v.union([v.array(v.unknown()), Fields]),
  v.transform((members) => Object.values(members)),
);

const SampleSchema = v.looseObject({
  doc_id: v.number(),
  doc: Fields,
  target: v.unknown(),
  arguments: v.pipe(Listed, v.array(Listed)),
  resps: v.array(v.array(v.unknown())),
  filtered_resps: v.array(v.unknown()),
  filter: v.optional(v.string(), 'none'),
  metrics: v.optional(v.array(v.string())),
});
type Sample = v.InferOutput<typeof SampleSchema>;

/** For releases that do not list their metrics. */
const USUAL_METRICS = ['exact_match', 'acc', 'acc_norm', 'em'];
const FILE_NAME = /(?:^|[\\/])samples_([^\\/]+)_\d{4}-\d\d-\d\dT[^\\/]*$/;

export const lmEval: Producer = {
  name: 'lm-evaluation-harness',
  sources: {
    doc_id: 'id',
    doc: 'question',
    target: 'key',
    resps: 'response',
    metrics: 'harness_verdict',
  },
  recognises: (record) => isObject(record) && 'doc_id' in record && 'filtered_resps' in record,
  open(context) {
    const task = FILE_NAME.exec(context.file.name)?.[1];
    const scorers = new Scorers(context);
    return function* (raw) {
      const sample = parseRecord(context.file, SampleSchema, raw);
      const metric = scorers.metricOf(sample);
      if (metric === undefined) return;
      const scorer = `${metric},${sample.filter}`;
      const harness = { scorer, correct: verdictOf(sample[metric]), extracted: null };
      const isGenerated = sample.resps.flat().every((response) => typeof response === 'string');
      const { fields, responses } = isGenerated
        ? generated(sample, harness)
        : byLikelihood(sample, metric, harness, raw, context);
      const id = sample.doc_id;
      yield {
        raw,
        fields: { id, question: questionOf(sample), category: task, ...fields },
        responses,
      };
    };
  },
};

export function isLmEvalSummary(record: unknown): boolean {
  return isObject(record) && 'results' in record && 'configs' in record && 'n-shot' in record;
}

/** A task is logged once for each of its filters, with every metric. Only one pair is read. */
class Scorers {
  private filter: string | undefined;

  constructor(private readonly context: LogContext) {}

  metricOf(sample: Sample): string | undefined {
    const { scorer, warn } = this.context;
    const { filter, metrics = USUAL_METRICS.filter((name) => name in sample) } = sample;
    const wanted = metrics.filter((metric) =>
      [undefined, filter, metric, `${metric},${filter}`].includes(scorer),
    );
    const [metric] = metrics.length === 0 ? ['none'] : wanted;
    if (metric !== undefined) this.filter ??= filter;
    const chosen = filter === this.filter ? metric : undefined;
    for (const other of metrics) {
      if (other !== chosen && (scorer === undefined || this.filter === undefined))
        warn(`The log also has the verdicts of "${other},${filter}", which --scorer chooses.`);
    }
    return chosen;
  }
}

/** The task's own row has the bare question. A prompt may begin with worked examples. */
function questionOf({ doc, arguments: requests }: Sample): unknown {
  const own = ownField(doc, 'question', 'statement', 'text');
  if (typeof own === 'string') return own;
  return lastMessage(requests[0]?.[0]).trim().split('\n\n').at(-1) || '(no prompt)';
}

const ChatPrompt = v.pipe(
  v.tuple([v.pipe(v.string(), v.parseJson(), v.array(v.object({ content: v.string() })))]),
  v.transform(([messages]) => messages.at(-1)?.content ?? ''),
);

function lastMessage(prompt: unknown): string {
  const chat = v.safeParse(ChatPrompt, prompt);
  return chat.success ? chat.output : String(prompt ?? '');
}

type Read = Pick<Logged, 'fields' | 'responses'>;

function generated(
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

const PYTHON_TEXT = /'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"/g;

/** A list of targets is logged as Python prints it. */
function targetsOf(target: unknown): unknown[] {
  if (typeof target !== 'string') return [target].flat();
  if (!/^\[(?:§, )*§\]$/.test(target.replace(PYTHON_TEXT, '§'))) return [target];
  return Array.from(target.matchAll(PYTHON_TEXT), ([, single, double]) =>
    (single ?? double ?? '').replace(/\\(['"\\])/g, '$1'),
  );
}

/** What each metric divides a continuation's log-likelihood by. */
const LENGTHS: Record<string, (option: string) => number> = {
  acc_norm: (option) => [...option].length,
  acc_bytes: (option) => new TextEncoder().encode(option).length,
};

/** The model's answer is the option that it found likeliest. */
function byLikelihood(
  sample: Sample,
  metric: string,
  harness: HarnessVerdict,
  raw: PlacedValue,
  { file }: LogContext,
): Read {
  // For mutual information, each option is asked again with no context.
  const requests = sample.arguments.filter(([context], index) => context !== '' || index === 0);
  const options = requests.map(([, continuation]) => String(continuation).replace(/^ /, ''));
  if (new Set(options).size < 2)
    throw file.fault(
      'holds the likelihood of one text, and no answer that could be graded',
      raw.place,
    );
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
