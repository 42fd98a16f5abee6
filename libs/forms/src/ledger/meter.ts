import { setTimeout as sleep } from 'node:timers/promises';
import type { Usage } from '@quaestio/contracts';
import type { Desk } from '../desk.js';
import { balanceOf, debit, heldTokens, placeHold, releaseHold } from '../store/ledger.js';

interface Charge {
  concept: string;
  model: string;
  /** The size of what is sent. */
  promptChars: number;
  /** What to set aside for the reply. */
  replyTokens: number;
}

interface Spending<Result> {
  result: Result;
  usage: Usage | null;
  /** The size of what a model wrote, or null if none did. */
  replyChars: number | null;
}

type Metered<Result> = { ok: true; result: Result; usage: Usage } | { ok: false; warning: string };

const CHARS_PER_TOKEN = 4;
/** For the wrapping of a prompt, and a second try after a bad reply. */
const HOLD_MARGIN = 3;
const WAIT_MS = 20_000;
const POLL_MS = 50;

const SPENT =
  'The token balance is spent, so model features are off until it is raised (quaestio forms balance).';
const HELD =
  'What is left of the token balance is held by model calls in progress. Try again soon.';

/**
 * Runs work that spends tokens, and debits them. A call's cost is known only afterwards, so each
 * holds an estimate meanwhile: calls made at once cannot all spend the same last tokens.
 */
export async function metered<Result>(
  desk: Desk,
  charge: Charge,
  signal: AbortSignal | undefined,
  work: () => Promise<Spending<Result>>,
): Promise<Metered<Result>> {
  const estimate = HOLD_MARGIN * (tokensIn(charge.promptChars) + charge.replyTokens);
  const admission = await admit(desk, estimate, signal);
  if ('warning' in admission) return { ok: false, warning: admission.warning };

  async function settle({ usage, replyChars }: Omit<Spending<Result>, 'result'>, hold?: number) {
    const estimated = !usage?.input_tokens && !usage?.output_tokens && replyChars !== null;
    const cost = estimated
      ? { input_tokens: tokensIn(charge.promptChars), output_tokens: tokensIn(replyChars) }
      : (usage ?? { input_tokens: 0, output_tokens: 0 });
    await desk.write((scope) => {
      if (hold !== undefined) releaseHold(scope, hold);
      if (cost.input_tokens + cost.output_tokens === 0) return;
      debit(scope, { concept: charge.concept, model: charge.model, ...cost, estimated });
    });
    return cost;
  }

  const spending = await work().catch(async (error: unknown) => {
    // A provider bills the prompt of a call that was cancelled.
    await settle({ usage: null, replyChars: signal?.aborted ? 0 : null }, admission.hold);
    throw error;
  });
  return { ok: true, result: spending.result, usage: await settle(spending, admission.hold) };
}

async function admit(
  desk: Desk,
  estimate: number,
  signal: AbortSignal | undefined,
): Promise<{ hold?: number } | { warning: string }> {
  for (const deadline = performance.now() + WAIT_MS; performance.now() < deadline;) {
    signal?.throwIfAborted();
    const admission = await desk.write((scope) => {
      const balance = balanceOf(scope);
      if (balance === null) return {};
      if (balance <= 0) return { warning: SPENT };
      return balance > heldTokens(scope) ? { hold: placeHold(scope, estimate) } : undefined;
    }, signal);
    if (admission) return admission;
    await sleep(POLL_MS);
  }
  return { warning: HELD };
}

function tokensIn(chars: number): number {
  return Math.ceil(chars / CHARS_PER_TOKEN);
}
