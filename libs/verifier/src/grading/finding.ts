import type { Grading } from '@quaestio/contracts';

export type Finding = Omit<Grading, 'extracted_answer'>;

export const equivalent = (reason: string): Finding => ({ verdict: 'equivalent', reason });
export const different = (reason: string): Finding => ({ verdict: 'different', reason });
export const undecided = (reason: string): Finding => ({ verdict: 'undecided', reason });

/** The value is right, and only this keeps it from counting. */
export const wrongOnlyIn = (fault: NonNullable<Finding['fault']>, reason: string): Finding => ({
  ...different(reason),
  fault,
});

export const isMatch = (finding: Finding | undefined): boolean => finding?.verdict === 'equivalent';

export const SAME_VALUE = equivalent('The values are equal.');
export const OTHER_VALUE = different('The values differ.');

/** What holds of a whole, given what holds of each of its parts. */
export function allOf(findings: Finding[]): Finding {
  const failures = findings.filter((finding) => !isMatch(finding));
  // A slight fault is the whole's only where no part has a graver one.
  const grave = failures.filter(({ fault }) => !fault);
  return (
    grave.find(({ verdict }) => verdict === 'different') ??
    grave[0] ??
    failures[0] ??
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
    if (finding.verdict === 'different' && !finding.fault) return finding;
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
    const failures: Finding[] = [];
    for (const [index, candidate] of unpaired.entries()) {
      const finding = match(item, candidate);
      if (isMatch(finding)) {
        unpaired.splice(index, 1);
        return finding;
      }
      failures.push(finding);
    }
    const nearest = failures.findIndex(({ fault }) => fault);
    if (nearest >= 0) unpaired.splice(nearest, 1);
    const doubt = failures.find(({ verdict }) => verdict === 'undecided');
    return failures[nearest] ?? doubt ?? failures.at(-1) ?? OTHER_VALUE;
  };
  return allUntilDifferent(expected, pair);
}

export function withoutRepeats<Item>(items: Item[], match: Match<Item>): Item[] {
  return items.filter(
    (item, index) => !items.slice(0, index).some((earlier) => isMatch(match(earlier, item))),
  );
}
