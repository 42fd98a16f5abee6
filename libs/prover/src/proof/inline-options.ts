const LABEL =
  /^\s*(?:\(([A-Za-z])\)|([A-Za-z])\s?[).:]|([A-Z]) [-–])\s+(?=\S)|^\s*\(?([A-Ea-e])\)(?=[\d−-])/;
const INLINE_LABEL = /(?<=^|\s)\(?([a-hA-H])\)\s|(?<=\n[ \t]{0,8})([a-hA-H])\.\s|([ⓐ-ⓗ])/g;

export interface LabelledOption {
  /** The letter that the option was typed with, if any. */
  label: string | undefined;
  text: string;
}

/** Takes "B) " off the options, if every one of them has a label of its own. */
export function withoutLabels(options: readonly string[]): LabelledOption[] {
  const labelled = options.map((option) => {
    const match = LABEL.exec(option);
    return { label: match?.slice(1).find(Boolean), text: option.slice(match?.[0].length) };
  });
  const labels = new Set(labelled.flatMap(({ label }) => label ?? []));
  return labels.size === options.length
    ? labelled
    : options.map((text) => ({ label: undefined, text }));
}

/** Splits "Which is larger? (a) 2 (b) 3" into its stem and options. Labels must run a, b, c. */
export function splitInlineOptions(text: string): { stem: string; options: LabelledOption[] } {
  const labels = [...text.matchAll(INLINE_LABEL)].map((match) => ({
    label: (match[1] ?? match[2] ?? match[3] ?? '').normalize('NFKC'),
    start: match.index,
    end: match.index + match[0].length,
  }));
  const isSequence = labels.every(({ label }, index) => label.toLowerCase() === 'abcdefgh'[index]);
  if (labels.length < 2 || !isSequence) return { stem: text, options: [] };
  return {
    stem: text.slice(0, labels[0]?.start),
    options: labels.map(({ label, end }, index) => ({
      label,
      text: text.slice(end, labels[index + 1]?.start).trim(),
    })),
  };
}
