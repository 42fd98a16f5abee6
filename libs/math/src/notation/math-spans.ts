export interface Stretch {
  start: number;
  end: number;
  /** Inside `$…$` or another LaTeX delimiter. */
  isMath: boolean;
}

const DELIMITER = /\\[\\$]|\$\$|\$|\\[([]|\\begin\{(?:align|equation|gather)\*?\}/g;
const STARTS_AMOUNT = /^ ?\.?\d/;

/** Splits a text into running text and LaTeX mathematics, leaving the delimiters out. */
export function stretchesOf(text: string): Stretch[] {
  const stretches: Stretch[] = [];
  const unclosed = new Set<string>();
  let position = 0;
  for (const { 0: opener, index } of text.matchAll(DELIMITER)) {
    const closer = closerOf(opener);
    if (index < position || closer === undefined || unclosed.has(opener)) continue;
    const start = index + opener.length;
    const end = findCloser(text, closer, start);
    if (end < 0) unclosed.add(opener);
    if (end < 0 || (opener === '$' && isCurrency(text, index, end))) continue;
    stretches.push({ start: position, end: index, isMath: false }, { start, end, isMath: true });
    position = end + closer.length;
  }
  return [...stretches, { start: position, end: text.length, isMath: false }];
}

function closerOf(opener: string): string | undefined {
  if (opener.startsWith('$')) return opener;
  if (opener.startsWith('\\begin')) return opener.replace('begin', 'end');
  return { '\\(': '\\)', '\\[': '\\]' }[opener];
}

function findCloser(text: string, closer: string, from: number): number {
  let end = text.indexOf(closer, from);
  while (closer === '$' && text[end - 1] === '\\') end = text.indexOf(closer, end + 1);
  return end;
}

/** "R$ 5", or the first sign in "$5 + $3". */
function isCurrency(text: string, opener: number, closer: number): boolean {
  if (!STARTS_AMOUNT.test(text.slice(opener + 1, opener + 4))) return false;
  const hasCountry = /(?:^|\W)(?:R|US)$/.test(text.slice(Math.max(0, opener - 3), opener));
  return hasCountry || /^\.?\d/.test(text.slice(closer + 1, closer + 3));
}
