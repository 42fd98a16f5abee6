import type { Token } from '@quaestio/math';

const isEnd = ({ type, text }: Token) => type === 'number' || /^[-+/∞π]$/.test(text);

/** Portuguese and French books turn a bracket outwards for an open end: `]1, 4]` is `(1, 4]`. */
export function withRoundOpenEnds(tokens: Token[]): Token[] {
  if (!tokens.some(({ text }) => text === '[' || text === ']')) return tokens;
  const shapes = tokens.map((token) =>
    isEnd(token) ? '1' : /^[[\],;]$/.test(token.text) ? token.text : ' ',
  );
  const turned = new Map<number, string>();
  for (const { 0: interval, index } of shapes
    .join('')
    .matchAll(/(?<![1\]])[[\]]1{1,6}[,;]1{1,6}[[\]]/g)) {
    const before = tokens[index - 1];
    const closesSomething =
      before?.text === ')' || (before?.type === 'letter' && !tokens[index]?.spaced);
    if (closesSomething) continue;
    if (interval.startsWith(']')) turned.set(index, '(');
    if (interval.endsWith('[')) turned.set(index + interval.length - 1, ')');
  }
  if (turned.size === 0) return tokens;
  return tokens.map((token, index) => ({ ...token, text: turned.get(index) ?? token.text }));
}
