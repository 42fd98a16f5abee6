// The results that `promptfoo eval -o` writes as JSON or JSON Lines: its EvaluateResult.
import * as v from 'valibot';
import type { PlacedValue } from '../json/json-values.js';
import { anyOfKeys, Fields, ownField, parseRecord } from './parse-record.js';
import type { LogContext, Logged, Producer } from './producer.js';

const FileSchema = v.object({ results: v.object({ results: v.array(v.unknown()) }) });

const CheckSchema = v.object({
  pass: v.boolean(),
  assertion: v.nullish(v.object({ type: v.string(), value: v.optional(v.unknown()) })),
  metadata: v.nullish(v.object({ renderedAssertionValue: v.optional(v.unknown()) })),
});
type Check = v.InferOutput<typeof CheckSchema>;

const ResultSchema = v.object({
  success: v.boolean(),
  provider: v.object({ id: v.string(), label: v.nullish(v.string()) }),
  prompt: v.object({ raw: v.string(), label: v.optional(v.string(), '') }),
  vars: v.nullish(Fields, {}),
  testIdx: v.optional(v.number()),
  repeatGroupId: v.optional(v.string()),
  testCase: v.nullish(v.object({ assert: v.nullish(v.array(CheckSchema.entries.assertion)) })),
  response: v.nullish(v.object({ output: v.optional(v.unknown()) })),
  error: v.nullish(v.string()),
  gradingResult: v.nullish(v.object({ componentResults: v.optional(v.array(CheckSchema), []) })),
});
type Result = v.InferOutput<typeof ResultSchema>;

/** The assertions whose value is the key, or a list of keys. */
const NAMES_KEY = /^(?:equals|i?contains(?:-any)?|starts-with)$/;

export const promptfoo: Producer = {
  name: 'promptfoo',
  sources: {
    vars: 'question',
    assert: 'key',
    'response.output': 'response',
    provider: 'model',
    gradingResult: 'harness_verdict',
  },
  recognises: (record) => v.is(FileSchema, record) || v.is(ResultSchema, record),
  open(context) {
    const names = new Names();
    return function* (raw) {
      if (!v.is(FileSchema, raw.value)) {
        yield loggedOf(raw, names, context);
        return;
      }
      for (const [index, value] of raw.value.results.results.entries())
        yield loggedOf({ value, place: `result ${index + 1}` }, names, context);
    };
  },
};

/** Names tests and columns by what they hold, since each repeat of a test has its own index. */
class Names {
  private readonly tests = new Map<string, string>();
  private readonly prompts = new Map<string, number>();

  testOf({ repeatGroupId, testIdx, vars, testCase }: Result): string {
    if (repeatGroupId !== undefined) return repeatGroupId;
    const content = JSON.stringify([vars, testCase]);
    if (!this.tests.has(content)) this.tests.set(content, `test-${testIdx ?? this.tests.size}`);
    return this.tests.get(content) ?? '';
  }

  /** Each prompt after the first makes another contestant of a provider. */
  modelOf({ provider, prompt: { label } }: Result): string {
    if (!this.prompts.has(label)) this.prompts.set(label, this.prompts.size + 1);
    const [name, number] = [provider.label || provider.id, this.prompts.get(label)];
    return number === 1 ? name : `${name}, prompt ${number}`;
  }
}

function loggedOf(raw: PlacedValue, names: Names, { file }: LogContext): Logged {
  const result = parseRecord(file, ResultSchema, raw);
  const { vars, gradingResult, response } = result;
  const check = keyCheckOf(result);
  const keys = check ? keysOf(check, vars) : [ownField(vars, 'keyText', 'key', 'answer')];
  const harness = check?.assertion
    ? { scorer: check.assertion.type, correct: check.pass, extracted: null }
    : { scorer: 'all assertions', correct: result.success, extracted: null };
  return {
    raw,
    fields: {
      id: names.testOf(result),
      question: ownField(vars, 'question', 'statement', 'text') ?? result.prompt.raw,
      ...anyOfKeys(keys),
    },
    model: names.modelOf(result),
    responses: [
      {
        response: response?.output,
        // A failed assertion is written as an error too.
        failure: response?.output === undefined ? (result.error ?? undefined) : undefined,
        harness: gradingResult ? harness : undefined,
      },
    ],
  };
}

/** Two such assertions are two things that a response must hold, and neither is its answer. */
function keyCheckOf({ gradingResult, testCase }: Result): Check | undefined {
  const unrun = (testCase?.assert ?? []).map((assertion): Check => ({ pass: false, assertion }));
  const [check, other] = (gradingResult?.componentResults ?? unrun).filter(
    ({ assertion }) =>
      NAMES_KEY.test(assertion?.type ?? '') && !/^file:/.test(String(assertion?.value)),
  );
  return other ? undefined : check;
}

function keysOf({ assertion, metadata }: Check, vars: Record<string, unknown>): unknown[] {
  const rendered = (text: string) =>
    text.replace(/\{\{\s*(\w+)\s*\}\}/g, (found, name: string) => String(vars[name] ?? found));
  const value = metadata?.renderedAssertionValue ?? assertion?.value;
  const isSplit = typeof value === 'string' && assertion?.type.endsWith('-any');
  const keys = (isSplit ? value.split(',') : [value].flat()).map((key: unknown) =>
    typeof key === 'string' ? rendered(key) : typeof key === 'object' ? JSON.stringify(key) : key,
  );
  // A template that we cannot fill is no key.
  return keys.some((key) => /\{\{.*\}\}|\{%/.test(String(key))) ? [] : keys;
}
