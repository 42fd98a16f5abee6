import { wholePhrase } from '../../lexicon/words.js';
import { hasGivens } from '../cues.js';
import type { Part } from '../item.js';
import { asks, asksNothing, proseIn, wordsIn } from '../wording.js';

const BACK_REFERENCE = new RegExp(
  `${wholePhrase('backReference')}|\\p{L} \\(?[a-h]\\)(?=[\\s,.]|$)`,
  'iu',
);
const CONDITION = new RegExp(wholePhrase('condition'), 'iu');
/** "f(x) =" or "A =", where the name opens its formula. */
const DEFINITION =
  /(?<=^|[$,;:]\s?|\p{L}{2} |\b[aey] )(\p{L})(?:_?\{?\d\}?)?(?:\s?(?:\\left)?\(\p{L}(?:\\right)?\))?\s?=/gu;

/** What a part says that a later one may rest on. */
interface Claims {
  part: Part;
  isWorded: boolean;
  /** It states something, besides asking. */
  states: boolean;
  /** It tells a whole story: a statement with figures, and then what to find. */
  isStory: boolean;
  defines: string[];
  letters: Set<string>;
  pointsBack: boolean;
}

/** For each part, the earlier ones that it may depend on. */
export function leanings(parts: readonly Part[], instruction: string): Part[][] {
  const isInstructionWithGivens = /[\d$]/.test(instruction);
  const given = namesDefinedIn(instruction);
  const claims = parts.map(claimsOf);
  return claims.map((own, index) => {
    const earlier = claims.slice(0, index);
    const isSelfContained = own.isStory && !isInstructionWithGivens;
    if (own.pointsBack && !isSelfContained) return earlier.map(({ part }) => part);
    const usesName = ({ defines, isWorded }: Claims) =>
      (isWorded || own.isWorded) &&
      defines.some(
        (name) => own.letters.has(name) && !own.defines.includes(name) && !given.includes(name),
      );
    return earlier
      .filter(
        (other) => usesName(other) || (other.states && !isSelfContained && !restates(own, other)),
      )
      .map(({ part }) => part);
  });
}

/** "If x = 3, find…" owes nothing to "If x = 2, find…". */
function restates(own: Claims, other: Claims): boolean {
  return other.defines.length > 0 && other.defines.every((name) => own.defines.includes(name));
}

function claimsOf(part: Part): Claims {
  const prose = proseIn(part.stem);
  const text = part.stem.map((line) => line.text).join('\n');
  const sentences = prose.split(/(?<=[.?!])\s+(?=[¿\p{Lu}])/u);
  const isWorded = !asksNothing(part.stem);
  const statements = asks(prose)
    ? sentences.filter((one) => !asks(one) && wordsIn(one).length > 0)
    : [];
  const states =
    isWorded &&
    (statements.length > 0 || hasGivens(prose.replaceAll('=', ' ')) || CONDITION.test(prose));
  return {
    part,
    isWorded,
    states,
    isStory: statements.some((one) => /\d/.test(one) && wordsIn(one).length >= 3),
    defines: namesDefinedIn(text),
    letters: new Set(text.replace(/\\\p{L}+|\p{L}{3,}/gu, ' ').match(/\p{L}/gu)),
    pointsBack: wordsIn(prose).length > 0 && BACK_REFERENCE.test(prose),
  };
}

const namesDefinedIn = (text: string) =>
  [...text.matchAll(DEFINITION)].map(([, name = '']) => name);
