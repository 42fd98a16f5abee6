import { InputError, LIMITS, type Question } from '@quaestio/contracts';
import { decodeText, optionLabel } from '@quaestio/contracts/internal';
import type { Quaestio } from '@quaestio/runtime';
import { gradeAgainstKey, type GradingOptions } from '@quaestio/verifier';
import { readUserFile } from '../input/read-file.js';
import type { Result } from '../scoring/result.js';

/** How a model is asked with the user's own prompt, and how its replies are graded. */
export interface Prompting {
  template: string;
  temperature: number;
  grading: GradingOptions;
}

export const PROMPTED = 'own_prompt';

const SLOT = /\{\{ *(question|options|context) *\}\}|\{(question|options|context)\}/g;
const CUT_OFF = 'The reply ran out of tokens before it ended (see QUAESTIO_LLM_MAX_TOKENS).';

export async function readTemplate(path: string): Promise<string> {
  const text = decodeText(await readUserFile(path, LIMITS.contextChars));
  const template = text.replace(/\r\n/g, '\n').replace(/\n$/, '');
  const [unknown] = /\{\{ *[a-z_]{2,} *\}\}/.exec(template.replace(SLOT, '')) ?? [];
  if (unknown)
    throw new InputError(
      path,
      `has ${unknown}; a prompt may have {{question}}, {{options}} and {{context}}`,
    );
  if (!slotsIn(template).has('question'))
    throw new InputError(path, 'must have {{question}}, where each question goes');
  return template;
}

function slotsIn(template: string): Set<string | undefined> {
  return new Set(Array.from(template.matchAll(SLOT), ([, double, single]) => double ?? single));
}

/** A context or options that have no slot of their own go with the question. */
function filledIn(template: string, asked: Question): string {
  const slots = slotsIn(template);
  const context = asked.context ?? '';
  const options = (asked.options ?? [])
    .map((text, index) => `${optionLabel(index)}) ${text}`)
    .join('\n');
  const question = [
    !slots.has('context') && context,
    asked.question,
    !slots.has('options') && options,
  ]
    .filter(Boolean)
    .join('\n\n');
  const values: Record<string, string> = { question, options, context };
  return template.replace(
    SLOT,
    (_slot, double?: string, single?: string) => values[double ?? single ?? ''] ?? '',
  );
}

export async function askWithPrompt(
  quaestio: Quaestio,
  question: Question,
  { template, temperature, grading: options }: Prompting,
  signal: AbortSignal | undefined,
): Promise<Result> {
  const started = performance.now();
  const reply = await quaestio.prompt(
    { prompt: filledIn(template, question), temperature },
    { signal },
  );
  const answer = (reply.ok && reply.text.trim()) || null;
  const grading = gradeAgainstKey(question, { answer }, options);
  return {
    status: answer === null ? 'needs_review' : 'answered',
    correct: grading && grading.verdict === 'equivalent',
    confidence: null,
    method: PROMPTED,
    answer,
    option_index: null,
    review_reason: reply.ok ? null : 'provider_failure',
    grading,
    explanation: null,
    evidence: null,
    warnings: reply.ok ? (reply.isCutOff ? [CUT_OFF] : []) : [reply.warning],
    latency_ms: Math.round(performance.now() - started),
    usage: reply.ok ? reply.usage : null,
  };
}
