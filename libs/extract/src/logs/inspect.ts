// Inspect's EvalLog, as in inspect_ai/log/_log.py.
import * as v from 'valibot';
import { Archive } from '../files/archive.js';
import type { OpenFile } from '../files/source-file.js';
import { parseJson, type PlacedValue } from '../json/json-values.js';
import { chooseScorer, verdictOf } from './choose-scorer.js';
import { anyOfKeys, Content, Fields, parseRecord } from './parse-record.js';
import type { Logged, LogContext, Producer } from './producer.js';

const HeaderSchema = v.object({
  status: v.optional(v.string(), 'started'),
  eval: v.object({ task: v.string(), model: v.string() }),
  samples: v.nullish(v.array(v.unknown())),
});
type Header = v.InferOutput<typeof HeaderSchema>;

const Message = v.object({ role: v.optional(v.string()), content: Content });

const SampleSchema = v.object({
  id: v.union([v.string(), v.number()]),
  input: v.union([v.string(), v.array(Message)]),
  choices: v.nullish(v.array(v.string())),
  target: v.union([v.string(), v.array(v.string())]),
  output: v.nullish(
    v.object({
      completion: v.nullish(v.string()),
      choices: v.optional(v.array(v.object({ message: Message })), []),
    }),
  ),
  scores: v.nullish(
    v.record(v.string(), v.object({ value: v.unknown(), answer: v.nullish(v.string()) })),
    {},
  ),
  error: v.nullish(v.object({ message: v.string() })),
  attachments: v.nullish(Fields, {}),
});

export const inspect: Producer = {
  name: 'Inspect',
  sources: {
    id: 'id',
    input: 'question',
    choices: 'options',
    target: 'key',
    output: 'response',
    scores: 'harness_verdict',
  },
  recognises: (record) => v.is(HeaderSchema, record),
  open(context) {
    let header: Header | undefined;
    return function* (raw) {
      if (header && !v.is(HeaderSchema, raw.value)) {
        yield loggedOf(raw, header, context);
        return;
      }
      header = parseRecord(context.file, HeaderSchema, raw);
      if (header.status !== 'success')
        context.warn(
          `${context.file.name} is of a run that did not finish (${header.status}), so it may lack samples.`,
        );
      for (const [index, value] of header.samples?.entries() ?? [])
        yield loggedOf({ value, place: `sample ${index + 1}` }, header, context);
    };
  },
};

function loggedOf(
  raw: PlacedValue,
  { eval: { task, model } }: Header,
  context: LogContext,
): Logged {
  const { id, input, choices, target, output, scores, error, attachments } = parseRecord(
    context.file,
    SampleSchema,
    raw,
  );
  const resolved = (text = '') =>
    text.startsWith('attachment://') ? attachments[text.slice('attachment://'.length)] : text;
  const asked =
    typeof input === 'string' ? input : input.findLast(({ role }) => role === 'user')?.content;
  const targets = [target].flat();
  const names = Object.keys(scores);
  const scorer = names.length > 0 ? chooseScorer(names, context) : undefined;
  const score = scorer === undefined ? undefined : scores[scorer];
  return {
    raw,
    fields: {
      id,
      question: resolved(asked),
      options: choices,
      category: task,
      // Several letters must all be chosen, while any of several texts will do.
      ...(choices ? choiceKey(targets.join(', '), choices) : anyOfKeys(targets)),
    },
    model,
    responses: [
      {
        response: resolved(output?.completion || output?.choices[0]?.message.content),
        failure: error?.message,
        harness:
          scorer && score
            ? { scorer, correct: verdictOf(score.value), extracted: score.answer ?? null }
            : undefined,
      },
    ],
  };
}

/** A letter is always a label here, even where an option reads "A". */
function choiceKey(target: string, choices: readonly string[]) {
  const index = /^[A-Z]$/.test(target) ? target.charCodeAt(0) - 'A'.charCodeAt(0) : -1;
  return choices[index] === undefined
    ? { expected_answer: target }
    : { expected_option_index: index };
}

/** A run that is under way has only the second. */
const HEADERS = ['header.json', '_journal/start.json'];

export function isEvalArchive(file: OpenFile): boolean {
  if (file.kind !== 'zip') return false;
  const archive = new Archive(file);
  return HEADERS.some((path) => archive.has(path));
}

/** The header of an `.eval` file, and then its samples, which are inflated one at a time. */
export function* evalRecords(file: OpenFile): Generator<PlacedValue> {
  const archive = new Archive(file, 'each');
  const header = HEADERS.filter((path) => archive.has(path)).slice(0, 1);
  const samples = archive.paths.filter((path) => /^samples\/.*\.json$/.test(path));
  for (const place of [...header, ...samples]) {
    const text = new TextDecoder().decode(archive.read(place));
    yield { value: parseJson(file, text, () => place), place };
  }
}
