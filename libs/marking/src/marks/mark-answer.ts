import type { Decision, Grading, Mark, MarkingScheme, Verdict } from '@quaestio/contracts';

export interface MarkedQuestion {
  /** 1 unless given. */
  points?: number | null;
  annulled?: boolean | null;
  /** Only a choice can be guessed, so only a choice bears the penalty. */
  isChoice?: boolean;
}

export interface JudgedAnswer {
  /** Null for a blank. */
  verdict: Verdict | null;
  fault?: Grading['fault'];
  /** For a question with several right options: those chosen and the key's, named in any one way. */
  choices?: { chosen: readonly unknown[]; key: readonly unknown[] };
  decision?: Decision | null;
}

/** The points of one answer. An annulment outranks the teacher's decision, and that the verdict. */
export function markAnswer(
  question: MarkedQuestion,
  answer: JudgedAnswer,
  scheme: MarkingScheme = {},
): Mark {
  const max_points = question.points ?? 1;
  const { decision } = answer;
  const comment = decision?.comment ? { comment: decision.comment } : {};
  if (question.annulled) {
    const points = scheme.annulled === 'give' ? max_points : 0;
    return { result: 'annulled', points, max_points: points, ...comment };
  }
  if (decision?.points != null) {
    const points = Math.min(decision.points, max_points);
    const result = resultOf(decision.points === 0 ? 0 : points / max_points);
    return { result, points, max_points, by_teacher: true, ...comment };
  }
  const judged = decision?.verdict ? { verdict: decision.verdict } : answer;
  const isGuess = Boolean(question.isChoice) && answer.verdict !== null;
  const share = shareOf(judged, scheme);
  const result = share === undefined ? pendingResultOf(judged) : resultOf(share);
  const earned = result === 'wrong' && isGuess ? -(scheme.penalty ?? 0) : (share ?? 0);
  return {
    result,
    points: earned * max_points || 0,
    max_points,
    ...(decision?.verdict && { by_teacher: true }),
    ...comment,
  };
}

function shareOf({ verdict, fault, choices }: JudgedAnswer, scheme: MarkingScheme) {
  if (verdict === 'equivalent') return 1;
  if (verdict !== 'different') return undefined;
  if (fault) return scheme.wrong_form_credit ?? 0;
  if (!choices || !scheme.partial_choices) return 0;
  const [chosen, key] = [new Set(choices.chosen), new Set(choices.key)];
  const hits = [...chosen].filter((option) => key.has(option)).length;
  return Math.max(0, hits - (chosen.size - hits)) / Math.max(1, key.size);
}

function resultOf(share: number): Mark['result'] {
  if (share === 0) return 'wrong';
  return share < 1 ? 'partial' : 'right';
}

function pendingResultOf({ verdict }: JudgedAnswer): Mark['result'] {
  return verdict === null ? 'blank' : 'undecided';
}
