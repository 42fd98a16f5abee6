import { type Finding, isMatch, undecided } from '../finding.js';
import type { AnswerReading, Readings } from '../reading/answer.js';
import { readingsOf } from '../reading/readings.js';
import type { Setting } from '../setting.js';
import { matchAnswers } from './answers.js';

const AMBIGUOUS = 'The notation can be read in more than one way, and only one of them matches.';

/** Compares two undressed answers as mathematics; undefined if either is not that. */
export function matchMathematics(
  expected: string,
  proposed: string,
  setting: Setting,
): Finding | undefined {
  let key = readingsOf(expected, setting);
  const given = readingsOf(proposed, setting, hasUnit(key));
  if (hasUnit(given) && !hasUnit(key)) key = readingsOf(expected, setting, true);

  const refusal = [key.failure, given.failure].find((error) => error?.failure === 'budget');
  if (refusal) throw refusal;

  const findings: Finding[] = [];
  let isMatchedRemotely = false;
  for (const a of key.all) {
    for (const b of given.all) {
      const finding = matchAnswers(a.answer, b.answer, setting);
      if (!counts(a, b)) isMatchedRemotely ||= isMatch(finding);
      else if (isMatch(finding) && !setting.isStrict) return finding;
      else findings.push(finding);
    }
  }
  const first = findings.find(({ fault }) => fault) ?? findings[0];
  if (first && findings.every(isMatch)) return first;
  if (first?.fault && !key.isWordy && !given.isWordy) return first;
  if (!first || key.isWordy || given.isWordy) return undefined;
  if (isMatchedRemotely || findings.some(isMatch)) return undecided(AMBIGUOUS);
  const mayEndInUnit = [expected, proposed].some((text) => /\d ?[mghstL]$/.test(text));
  if (!mayEndInUnit || first.verdict !== 'different') return first;
  const [a, b] = [expected, proposed].map((text) => readingsOf(text, setting, true).all[0]);
  return a && b && isMatch(matchAnswers(a.answer, b.answer, setting))
    ? undecided('A letter after a number may be a unit or a variable.')
    : first;
}

const hasUnit = ({ all }: Readings) =>
  all.some(({ answer }) => answer.parts.some(({ unit }) => unit));

function counts(a: AnswerReading, b: AnswerReading): boolean {
  const standings = [a.standing, b.standing];
  return standings.includes('likely') && !standings.includes('remote');
}
