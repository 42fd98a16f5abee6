import type { PublicSession, PublicTurn, Refusal } from '@quaestio/contracts';
import type { Receipt } from './receipt.js';
import { refusalWords } from './refusal-words.js';

type Errors = Receipt['errors'];

/** In the respondent's language. */
export function reasonFor({ code }: Refusal): string {
  const say = refusalWords();
  return say.codes[code] ?? say.other;
}

/** Of an answer. One that an interview already holds, as after a second tab, needs no word. */
export function answerErrors({ error, session }: PublicTurn, id: number): Errors {
  if (!error || error.code === 'already_answered') return {};
  const { answer } = session?.questions.find(({ question_id }) => question_id === id) ?? {};
  const kept = session?.is_revisable && answer?.value != null && (answer.file_name ?? answer.typed);
  return {
    [id]: [reasonFor(error), kept && refusalWords().kept(String(kept))].filter(Boolean).join(' '),
  };
}

/** Of handing in. */
export function missingErrors({ error, session }: PublicTurn): Errors {
  if (!error) return {};
  return Object.fromEntries((session?.missing ?? []).map((id) => [id, reasonFor(error)]));
}

export function receiptOf(session: PublicSession | null, errors: Errors): Receipt {
  const questions = session?.questions ?? [];
  return {
    errors,
    asked: questions.map(({ question_id }) => question_id),
    answered: questions
      .filter(({ answer }) => answer?.value != null)
      .map(({ question_id }) => question_id),
    secondsLeft: session?.seconds_left ?? null,
    isOver: session?.status !== 'active',
  };
}
