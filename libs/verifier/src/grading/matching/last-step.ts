import { isMatch } from '../finding.js';
import { undressed } from '../reading/plain-notation.js';
import type { Setting } from '../setting.js';
import { anyOf } from '../words.js';
import { matchMathematics } from './mathematics.js';

const LEADS_TO = new RegExp(
  String.raw`[⇒⟹⇔⟺→∴]|<?=>|->|\\(?:implies|iff|therefore|(?:Left)?[rR]ightarrow)\b|[,;]?\s${anyOf('therefore')},? `,
);
const ONE_RELATION = /^[^=<>≤≥,;]+(?:[<>]=?|[=≤≥])[^<>≤≥,;]+$/;
const WORD = new RegExp(String.raw`(?<![\\\p{L}])\p{L}{3}| ${anyOf('or', 'and')} (?![-+=])`, 'u');
const SOLVED = /^[a-z](?:_\S+)? ?(?:[<>]=?|[=≤≥])[^a-z]*$/i;
const MOST_STEPS = 12;
const LONGEST_WORKING = 200;

/**
 * The `x = 4` of `2x = 8 ⇒ x = 4`. With no sign or word between them, the statements may be a list
 * of answers, so each must say the same as the last.
 */
export function lastStepOf(text: string, setting: Setting): string | undefined {
  if (text.length > LONGEST_WORKING || !/[=<>≤≥]/.test(text)) return undefined;
  const gap = [LEADS_TO, /\n/, /[,;] /].find((pattern) => pattern.test(text));
  const steps = gap ? text.split(gap).map(undressed).filter(Boolean) : [];
  const last = steps.pop();
  if (last === undefined || steps.length === 0 || steps.length > MOST_STEPS) return undefined;
  const unasked: Setting = { ...setting, question: '', demanded: { form: 'any' } };
  const leadsToLast = (step: string) =>
    ONE_RELATION.test(step) &&
    !WORD.test(step) &&
    ((gap === LEADS_TO && !SOLVED.test(step)) || isMatch(matchMathematics(last, step, unasked)));
  return /[=<>≤≥]/.test(last) && steps.every(leadsToLast) ? last : undefined;
}
