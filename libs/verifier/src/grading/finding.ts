import type { Verdict } from '@quaestio/contracts';

export interface Finding {
  verdict: Verdict;
  reason: string;
}

export const equivalent = (reason: string): Finding => ({ verdict: 'equivalent', reason });
export const different = (reason: string): Finding => ({ verdict: 'different', reason });
export const undecided = (reason: string): Finding => ({ verdict: 'undecided', reason });

export const isMatch = (finding: Finding | undefined): boolean => finding?.verdict === 'equivalent';

export const SAME_VALUE = equivalent('The values are equal.');
export const OTHER_VALUE = different('The values differ.');

/** What holds of a whole, given what holds of each of its parts. */
export function allOf(findings: Finding[]): Finding {
  return (
    findings.find(({ verdict }) => verdict === 'different') ??
    findings.find(({ verdict }) => verdict === 'undecided') ??
    findings.find((finding) => finding !== SAME_VALUE) ??
    SAME_VALUE
  );
}

/** Keeps a match from counting, where something else about the two answers is in doubt. */
export function doubting(finding: Finding, reason: string): Finding {
  return isMatch(finding) ? undecided(reason) : finding;
}

type Match<Item> = (expected: Item, proposed: Item) => Finding;

const otherCount = (expected: unknown[], proposed: unknown[]) =>
  different(`The number of values is ${proposed.length}, and the key's is ${expected.length}.`);

function allUntilDifferent<Item>(items: Item[], judge: (item: Item, index: number) => Finding) {
  const findings: Finding[] = [];
  for (const [index, item] of items.entries()) {
    const finding = judge(item, index);
    if (finding.verdict === 'different') return finding;
    findings.push(finding);
  }
  return allOf(findings);
}

export function inOrder<Item>(expected: Item[], proposed: Item[], match: Match<Item>): Finding {
  if (expected.length !== proposed.length) return otherCount(expected, proposed);
  return allUntilDifferent(expected, (item, index) => match(item, proposed[index] as Item));
}

export function inAnyOrder<Item>(expected: Item[], proposed: Item[], match: Match<Item>): Finding {
  if (expected.length !== proposed.length) return otherCount(expected, proposed);
  const unpaired = [...proposed];
  const pair = (item: Item): Finding => {
    let failure: Finding | undefined;
    for (const [index, candidate] of unpaired.entries()) {
      const finding = match(item, candidate);
      if (isMatch(finding)) {
        unpaired.splice(index, 1);
        return finding;
      }
      if (failure?.verdict !== 'undecided') failure = finding;
    }
    return failure ?? OTHER_VALUE;
  };
  return allUntilDifferent(expected, pair);
}

export function withoutRepeats<Item>(items: Item[], match: Match<Item>): Item[] {
  return items.filter(
    (item, index) => !items.slice(0, index).some((earlier) => isMatch(match(earlier, item))),
  );
}
