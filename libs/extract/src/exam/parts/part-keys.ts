import { runsOfText } from '../../layer/formulas-in-text.js';
import { lineOf, proseOf } from '../../layer/line.js';
import type { Part } from '../item.js';
import { partLabels } from './part-labels.js';

/** Each part's key: its own, or its share of one such as "a) 5; b) 9" that is printed for them all. */
export function partKeys(
  parts: readonly Part[],
  shared: string | undefined,
): (string | undefined)[] {
  const own = parts.map(({ answer }) => answer);
  const isLastAlone = parts.length > 1 && own.slice(0, -1).every((key) => key === undefined);
  const closing = isLastAlone && !parts.at(-1)?.options ? own.pop() : undefined;
  const shares = sharesOf(closing ?? shared ?? '', parts);
  // With no labels, a solution under the last part may be the whole question's, so it is no key.
  return parts.map(({ label }, index) => own[index] ?? shares.get(label));
}

function sharesOf(key: string, parts: readonly Part[]): Map<string, string> {
  const prose = proseOf(lineOf(runsOfText(key))).replaceAll('\n', '\t');
  const wanted = new Set(parts.map(({ label }) => label));
  const marks = partLabels(prose).filter(({ label, start }) => {
    const before = prose.slice(0, start);
    const isInBrackets = before.lastIndexOf('(') > before.lastIndexOf(')');
    return !isInBrackets && wanted.delete(label);
  });
  return new Map(
    marks.flatMap(({ label, end }, index) => {
      const share = key
        .slice(end, marks[index + 1]?.start)
        .trim()
        .replace(/[;,]$/, '');
      return share === '' ? [] : [[label, share] as const];
    }),
  );
}
