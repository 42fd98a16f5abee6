import { optionLabel } from '@quaestio/contracts/internal';
import { type DecimalMark, everyReading, unless, withBudget } from '@quaestio/math';
import { type LabelledOption, withoutLabels } from './inline-options.js';
import { judgeCandidate } from './judge-options.js';
import type { Match } from './outcome.js';
import { readCandidate, type Solved } from './readings.js';

const MAY_BE_THOUSANDS = /[1-9]\d*\.\d{3}(?!\d)/;
const UNDONE_DIVISION = /(?:÷|\\div)[^=÷]*$/;
const BARE_LETTER = /^\(?([a-z])[).]?$/i;

/** Compares a proposed answer with the proof, by the strict match, under every reading of the question. */
export function matchProposal(
  proposal: string,
  readings: readonly Solved[],
  options: readonly LabelledOption[],
  rightIndex: number | undefined,
): Match {
  const text = proposal.trim();
  const named = namedOption(text, options);
  if (named !== undefined) return named === rightIndex ? 'match' : 'mismatch';
  // With options, a value that is none of them answers only a question that asks for a value.
  if (options.length > 0 && readings.some(({ solution }) => solution.judgesOptionsOnly))
    return 'unread';

  if (UNDONE_DIVISION.test(text)) return 'mismatch';
  if (!MAY_BE_THOUSANDS.test(text) && text === readings[0]?.solution.text('.')) return 'match';
  const matches =
    unless(['budget', 'unsupported', 'undefined'], () =>
      withBudget(() => readings.map((reading) => matchValue(text, reading))),
    ) ?? [];
  const [first = 'unread', ...rest] = matches;
  return rest.every((other) => other === first) ? first : 'unread';
}

/** The option that the text names by its own text, its letter, or both. */
function namedOption(text: string, options: readonly LabelledOption[]): number | undefined {
  const byText = (wanted: string) => options.findIndex((option) => option.text.trim() === wanted);
  const byLetter = (letter: string | undefined) =>
    options.findIndex(
      (option, index) =>
        (option.label ?? optionLabel(index)).toLowerCase() === letter?.toLowerCase(),
    );
  const [labelled] = withoutLabels([text]);
  const both =
    labelled && byLetter(labelled.label) === byText(labelled.text) ? byText(labelled.text) : -1;
  return [byText(text), byLetter(BARE_LETTER.exec(text)?.[1]), both].find((index) => index >= 0);
}

function matchValue(text: string, solved: Solved): Match {
  const under = (decimalMark: DecimalMark | undefined) => {
    const judgements = everyReading((choose) =>
      judgeCandidate(
        readCandidate(text, { ...solved.dialect, decimalMark, choose }),
        'proposal',
        solved,
      ),
    );
    return new Set(
      judgements
        .map(({ result }) => (result === 'near' ? 'mismatch' : result))
        .filter((result) => result !== 'unread'),
    );
  };
  const judgements = under(solved.dialect.decimalMark);
  const [only] = judgements;
  if (!only || judgements.size > 1) return 'unread';
  // Programs write 1.125 with a point whatever the question's language, so that is not called wrong.
  return only === 'mismatch' && solved.dialect.decimalMark === ',' && under('.').has('match')
    ? 'unread'
    : only;
}
