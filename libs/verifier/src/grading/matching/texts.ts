import { narrows, splitDomainClause } from '../reading/domain-clause.js';
import { doubting, equivalent, type Finding, isMatch, undecided } from '../finding.js';
import { readingsOf } from '../reading/readings.js';
import { undressed } from '../reading/plain-notation.js';
import type { Setting } from '../setting.js';
import { anyOf, foldInPlace } from '../words.js';
import { matchMathematics } from './mathematics.js';
import { matchSpelledValues } from './spelled-values.js';
import { restatementsOf, resultOf, withoutAskedNames } from './working.js';

export const SAME_TEXT = equivalent('The texts are the same.');

const ARTICLE = new RegExp(`^${anyOf('articles')} (?=\\p{L}{3})`, 'iu');
const MOST_PIECES = 12;

/** Compares two bare answers; undefined where they are free text that differs. */
export function matchTexts(
  expected: string,
  proposed: string,
  setting: Setting,
): Finding | undefined {
  const [key, given] = [undressed(expected), undressed(proposed)];
  if (key === '' || given === '') return undefined;
  if (key === given && !setting.isStrict && !isFormDemanded(setting)) return SAME_TEXT;
  const finding = matchAsWritten(key, given, setting);
  return isMatch(finding) || finding?.fault
    ? finding
    : (matchResults(key, given, setting) ?? finding);
}

export const isFormDemanded = ({ demanded: { form = 'any', places } }: Setting): boolean =>
  form !== 'any' || places !== undefined;

/** Either side may show the working that leads to its result. */
function matchResults(key: string, given: string, setting: Setting): Finding | undefined {
  const plain: Setting = { ...setting, isStrict: false, demanded: { form: 'any' } };
  const match = (x: string, y: string) => matchMathematics(x, y, plain);
  const [a, b] = [resultOf(key, match), resultOf(given, match)];
  const results = [
    a ?? [],
    withoutAskedNames(key, setting.question) ?? [],
    restatementsOf(key, match),
  ].flat();
  const findings = (results.length > 0 ? results : b === undefined ? [] : [key]).map((result) =>
    matchAsWritten(result, b ?? given, setting),
  );
  return findings.find(isMatch) ?? findings[0];
}

function matchAsWritten(key: string, given: string, setting: Setting): Finding | undefined {
  const finding =
    matchSpelledValues(key, given, setting) ??
    (setting.isStrict ? undefined : matchBodies(key, given, setting)) ??
    matchMathematics(key, given, setting) ??
    matchPieces(key, given, setting);
  if (finding) return finding;
  // A capital inside a word shows that its case matters, as in aB or pH.
  const isExact = setting.isStrict || [key, given].some((text) => /^[a-z]+[A-Z]\w*$/.test(text));
  const isSame = isExact ? key === given : foldText(key) === foldText(given);
  return isSame ? SAME_TEXT : undefined;
}

/** "Conditional equation; x = 2" is words and a value, which are compared one by one. */
function matchPieces(key: string, given: string, setting: Setting): Finding | undefined {
  const [a = [], b = []] = [key, given].map((text) =>
    text.replace(/\\notin/g, '∉').split(/ ?(; |∉) ?/),
  );
  const isAlike = a.length > 1 && a.length === b.length && a.length < MOST_PIECES;
  const areSame =
    isAlike &&
    a.every((piece, at) => piece === b[at] || isMatch(matchAsWritten(piece, b[at] ?? '', setting)));
  return areSame ? equivalent('Each part is the same.') : undefined;
}

function matchBodies(key: string, given: string, setting: Setting): Finding | undefined {
  const [a, b] = [splitDomainClause(key), splitDomainClause(given)];
  if (!a.clause && !b.clause) return undefined;
  const finding = matchMathematics(a.body, b.body, setting);
  const mayDiffer = b.clause && (a.clause ? a.clause !== b.clause : narrows(b.clause, b.body));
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
