import * as v from 'valibot';
import { isObject } from '../../json/json-values.js';
import { verdictOf } from '../choose-scorer.js';
import { ownField, parseRecord } from '../parse-record.js';
import type { Producer } from '../producer.js';
import { byLikelihood, generated } from './answers.js';
import { isGenerated, type Sample, SampleSchema } from './sample.js';
import { flawOf, NONE, Scorers } from './scorers.js';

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
    let flaw: string | undefined;
    return function* (raw) {
      const sample = parseRecord(context.file, SampleSchema, raw);
      const metric = flaw ? undefined : scorers.metricOf(sample);
      if (metric === undefined) return;
      flaw = flawOf(sample, metric, context);
      if (flaw)
        return context.warn(`${context.file.name} is left out from ${raw.place} on: ${flaw}.`);
      const scorer = `${metric},${sample.filter ?? NONE}`;
      const harness = { scorer, correct: verdictOf(sample[metric]), extracted: null };
      const { fields, responses } = isGenerated(sample)
        ? generated(sample, harness)
        : byLikelihood(sample, metric, harness);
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
