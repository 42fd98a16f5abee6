import { splitDomainClause } from '../reading/domain-clause.js';
import { doubting, equivalent, type Finding, undecided } from '../finding.js';
import { readingsOf } from '../reading/readings.js';
import { undressed } from '../reading/plain-notation.js';
import type { Setting } from '../setting.js';
import { anyOf, foldInPlace } from '../words.js';
import { matchMathematics } from './mathematics.js';
import { matchSpelledValues } from './spelled-values.js';

export const SAME_TEXT = equivalent('The texts are the same.');

const ARTICLE = new RegExp(`^${anyOf('articles')} (?=\\p{L}{3})`, 'iu');

/** Compares two bare answers; undefined where they are free text that differs. */
export function matchTexts(
  expected: string,
  proposed: string,
  setting: Setting,
): Finding | undefined {
  const [key, given] = [undressed(expected), undressed(proposed)];
  if (key === '' || given === '') return undefined;
  if (key === given && !setting.isStrict) return SAME_TEXT;
  const finding =
    matchSpelledValues(key, given, setting) ??
    (setting.isStrict ? undefined : matchBodies(key, given, setting)) ??
    matchMathematics(key, given, setting);
  if (finding) return finding;
  const isSame = setting.isStrict ? key === given : foldText(key) === foldText(given);
  return isSame ? SAME_TEXT : undefined;
}

function matchBodies(key: string, given: string, setting: Setting): Finding | undefined {
  const [a, b] = [splitDomainClause(key), splitDomainClause(given)];
  if (!a.clause && !b.clause) return undefined;
  const finding = matchMathematics(a.body, b.body, setting);
  const mayDiffer = a.clause && b.clause && a.clause !== b.clause;
  return (
    finding &&
    (mayDiffer
      ? doubting(finding, 'The formulas are equal, but their domains may differ.')
      : finding)
  );
}

function foldText(text: string): string {
  // The letter of "O negativo" is no article.
  const bare = /^[AO] (?:[pP]ositiv|[nN]egativ)/.test(text) ? text : text.replace(ARTICLE, '');
  // A tilde makes another Spanish letter, not an accented one.
  const folded = foldInPlace(bare.replace(/ñ/gi, 'n~'));
  return folded.replace(/ (?![a-z\d])|(?<![a-z\d]) /g, '');
}

export function isMathematics(text: string, setting: Setting): boolean {
  const { all, isWordy } = readingsOf(undressed(text), setting);
  return all.length > 0 && !isWordy;
}

/** Says why two answers could not be compared. */
export function unreadable(expected: string, proposed: string, setting: Setting): Finding {
  const [isKeyRead, isAnswerRead] = [
    isMathematics(expected, setting),
    isMathematics(proposed, setting),
  ];
  if (isKeyRead === isAnswerRead)
    return undecided('The texts differ, and only a reader can say whether they mean the same.');
  const [side, text] = isKeyRead ? ['answer', proposed] : ['key', expected];
  const cause = readingsOf(undressed(text), setting).failure?.message ?? 'it is text';
  return undecided(`The ${side} could not be read as a value: ${cause}.`);
}
