import { type Finding, isMatch } from '../finding.js';

type Match = (a: string, b: string) => Finding | undefined;

const NAME = /^[a-zA-Z](?:_\{?\w\}?|'{1,2})?(?:\([a-z]\))?$/;
const COMPOSITE = /^\(?[a-z] ?(?:∘|\\circ) ?[a-z]\)? ?\([a-z\d]\)$/;
const MOST_MEMBERS = 20;

/** The members of one chain of equal signs. A list or a system has none. */
function membersOf(text: string): string[] {
  const members = [''];
  let depth = 0;
  for (const character of text) {
    if ('([{'.includes(character)) depth++;
    if (')]}'.includes(character)) depth--;
    if (depth === 0 && character === '=') members.push('');
    else members[members.length - 1] += character;
  }
  const isOneChain = !/[,;] |[<>≤≥≠!]=|\\\\| (?:and|or|ou) /.test(text);
  return isOneChain && members.length <= MOST_MEMBERS ? members.map((each) => each.trim()) : [];
}

/**
 * The result of a text that shows its working: `x(x + 1) = x² + x` gives `x² + x`. The last step
 * must be seen to hold, which tells a calculation from an equation.
 */
export function resultOf(text: string, match: Match): string | undefined {
  if (!text.includes('=')) return undefined;
  const members = membersOf(text);
  const [first = '', before, last] = [members[0], members.at(-2), members.at(-1)];
  if (before === undefined || !last || before === last) return undefined;
  if (members.length === 2 && NAME.test(first)) return undefined;
  const isWorking = first === '' || COMPOSITE.test(first) || isMatch(match(before, last));
  if (!isWorking) return undefined;
  return NAME.test(first) ? `${first} = ${last}` : last;
}

/** A key may say one thing twice, as in `x ≥ 2: [2, ∞)`. Either half will do. */
export function restatementsOf(key: string, match: Match): string[] {
  const [first, second, third] = key.split(/ ?[:;] ?(?=[([])/);
  return first && second && !third && isMatch(match(first, second)) ? [first, second] : [];
}

const squeezed = (text: string) =>
  text.replace(/\\(?:left|right|vec)|[\s{}$]/g, '').replaceAll('−', '-');

/** Where the question asks for `u + v`, the key `u + v = 5` is no equation. */
export function withoutAskedNames(key: string, question: string): string | undefined {
  if (question === '' || !key.includes('=')) return undefined;
  const items = key
    .split(/[,;] ?(?:and |[ey] )?(?=[^=,;()〈〉⟨⟩]+=)/)
    .map((item) => item.split('='));
  const asked = squeezed(question);
  const isAsked = (name: string) =>
    name.length > 1 &&
    asked.includes(name) &&
    !asked.includes(`${name}=`) &&
    !asked.includes(`=${name}`);
  const areNamed = items.every(
    ([name = '', value, more]) => value && !more && isAsked(squeezed(name)),
  );
  return areNamed ? items.map(([, value]) => value?.trim()).join('; ') : undefined;
}
