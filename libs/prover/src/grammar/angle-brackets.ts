import type { Token } from '@quaestio/math';

const shapeOf = ({ type, text }: Token) => {
  if (type === 'number' || /^[-/]$/.test(text)) return '1';
  if (type === 'word') return 'w';
  return /^[<>,=]$/.test(text) ? text : '?';
};

/** A keyboard has no ⟨3, 4⟩. After a word or "=", nothing stands to be compared, so `<3, 4>` is that. */
export function withAngleBrackets(tokens: Token[]): Token[] {
  if (!tokens.some(({ text }) => text === '<')) return tokens;
  const turned = new Map<number, string>();
  for (const { 0: vector, index } of tokens
    .map(shapeOf)
    .join('')
    .matchAll(/(?<=[w=])<1{1,4}(?:,1{1,4})+>(?!1)/g))
    turned.set(index, '⟨').set(index + vector.length - 1, '⟩');
  if (turned.size === 0) return tokens;
  return tokens.map((token, index) => ({ ...token, text: turned.get(index) ?? token.text }));
}
