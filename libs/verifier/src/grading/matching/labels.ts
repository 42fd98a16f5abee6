import { doubting, type Finding } from '../finding.js';
import type { Answer, Part } from '../reading/parts.js';

/** Equal values under other words may answer other things. */
export function underSameWords(finding: Finding, key?: Part, given?: Part): Finding {
  const differIn = (field: 'noun' | 'label') => {
    const [a, b] = [key, given].map((part) => part?.[field]?.replace(/e?s\b|e\b/g, ''));
    return a !== undefined && b !== undefined && !a.includes(b) && !b.includes(a);
  };
  return differIn('noun') || differIn('label')
    ? doubting(finding, 'The numbers are equal, but the words with them differ.')
    : finding;
}

/** "Domain: …; range: …" is two answers: a label holds for the parts up to the next one. */
export function sectionsOf({ parts, joiner }: Answer): Answer[] {
  const starts = parts.flatMap(({ label }, at) =>
    at === 0 || (label !== undefined && label !== parts[at - 1]?.label) ? at : [],
  );
  return starts.map((start, index) => ({ joiner, parts: parts.slice(start, starts[index + 1]) }));
}
