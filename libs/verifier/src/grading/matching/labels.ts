import { doubting, type Finding, isMatch } from '../finding.js';
import type { Answer, Part } from '../reading/answer.js';
import { isUnitWord } from '../reading/measure.js';
import type { Setting } from '../setting.js';
import { actsOnAValue, isGrammar, isListed, stemOf } from '../vocabulary.js';
import { wordsIn } from '../words.js';

const stemsOf = (text = '') => wordsIn(text).map(stemOf);

/** Equal values under other words may answer other things, and an unknown word may change a value. */
export function underSameWords(
  finding: Finding,
  [key, given]: readonly (Part | undefined)[],
  setting: Setting,
): Finding {
  if (!key || !given || !isMatch(finding)) return finding;
  const differIn = (field: 'noun' | 'label') => {
    const [a, b] = [stemsOf(key[field]), stemsOf(given[field])];
    return a.some((stem) => !b.includes(stem)) && b.some((stem) => !a.includes(stem));
  };
  if (differIn('noun') || differIn('label')) {
    return doubting(finding, 'The numbers are equal, but the words with them differ.');
  }
  const unknown = [...wordsOnlyIn(given, key, 'noun'), ...wordsOnlyIn(key, given, 'noun')].find(
    (word) => !isHarmlessNoun(word, setting),
  );
  const doubtful =
    unknown ?? wordsOnlyIn(given, key, 'label').find((word) => !setting.vocabulary.mayName(word));
  if (doubtful !== undefined) {
    return doubting(finding, `The numbers are equal, but "${doubtful}" may change the value.`);
  }
  return countsAnotherThing(key, given, setting)
    ? doubting(finding, 'The numbers are equal, but the question counts something else.')
    : finding;
}

function wordsOnlyIn(part: Part, other: Part, field: 'noun' | 'label'): string[] {
  const shared = stemsOf(other[field]);
  return wordsIn(part[field] ?? '').filter((word) => !shared.includes(stemOf(word)));
}

/** Even "dozen" is harmless where the question asks how many dozens. */
function isHarmlessNoun(word: string, { counted, vocabulary }: Setting): boolean {
  if (counted().words.map(stemOf).includes(stemOf(word))) return true;
  if (isGrammar(word)) return word !== 'to' && word !== 'by';
  const isThing = isListed(word, 'things', 'amounts') || isUnitWord(word);
  const isLent = vocabulary.lends(word) && !isListed(word, 'plain');
  return !actsOnAValue(word) && (isThing || isLent || /^(?:all|each|every|todos?)$/.test(word));
}

/** "5 pears" where apples are asked for, in a question that has both. */
function countsAnotherThing(key: Part, given: Part, { counted, vocabulary }: Setting): boolean {
  const [thing] = wordsIn(given.noun ?? '');
  if (thing === undefined || key.noun !== undefined || given.unit) return false;
  const asked = counted().words.map(stemOf);
  const isNamed = stemsOf(given.noun).some((stem) => asked.includes(stem));
  const isThing = (word: string) =>
    isListed(word, 'things') &&
    !/^(?:tot|left|remain|restante|altogether|overall|unit|unidade?s?$)/.test(word);
  const isAsked = counted().unit !== undefined || counted().words.some(isThing);
  return !isNamed && isAsked && (isThing(thing) || vocabulary.lends(thing));
}

/** "Domain: …; range: …" is two answers: a label holds for the parts up to the next one. */
export function sectionsOf({ parts, joiner }: Answer): Answer[] {
  const starts = parts.flatMap(({ label }, at) =>
    at === 0 || (label !== undefined && label !== parts[at - 1]?.label) ? at : [],
  );
  return starts.map((start, index) => ({ joiner, parts: parts.slice(start, starts[index + 1]) }));
}
