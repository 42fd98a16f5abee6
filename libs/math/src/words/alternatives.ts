/**
 * Alternatives are parted by `|`, and braces offer choices within one: `valor{,es}|resultado`.
 * Many of them may be spread over a list.
 */
export type Alternatives = string | readonly string[];

/** Every phrase that the pattern stands for, in the order written. */
export function phrasesIn(alternatives: Alternatives): string[] {
  return [alternatives].flat().join('|').split('|').flatMap(expandBraces);
}

function expandBraces(pattern: string): string[] {
  const group = /\{([^{}]*)\}/.exec(pattern);
  if (!group) return [pattern];
  const [before, after] = [
    pattern.slice(0, group.index),
    pattern.slice(group.index + group[0].length),
  ];
  return (group[1] ?? '').split(',').flatMap((choice) => expandBraces(before + choice + after));
}
