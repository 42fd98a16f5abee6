// LaTeX as equation editors and scanners write it.

import { isNotationWord, itemAt, type Token, UNIT_SYMBOLS } from '@quaestio/math';

/** `{\log _3}27` groups a function's name with its base, apart from its argument. */
export function withBareFunctionNames(tokens: Token[]): Token[] {
  const braces = new Set<number>();
  tokens.forEach(({ text }, index) => {
    const [name, script, base] = tokens.slice(index + 1, index + 4);
    if (text !== '{' || name?.text !== 'log' || script?.text !== '_' || !base) return;
    const closer = index + (base.text === '{' ? 6 : 4);
    const isOneToken = base.text !== '{' || tokens[closer - 1]?.text === '}';
    if (isOneToken && tokens[closer]?.text === '}') braces.add(index).add(closer);
  });
  return tokens.filter((_, index) => !braces.has(index));
}

/** Among other letters, the `\mathrm{ab}` that is neither a unit nor a word is a product. */
export function withUprightProducts(
  tokens: Token[],
  source: string,
  isWord: (text: string) => boolean,
): Token[] {
  if (!source.includes('\\mathrm') || !tokens.some(({ type }) => type === 'letter')) return tokens;
  return tokens.map((token, index) => {
    const isUpright = source.endsWith('\\mathrm{', token.start) && /^[a-z]{2}$/i.test(token.text);
    const span = tokens[index - 1]?.span || tokens[index + 1]?.span;
    const isName = UNIT_SYMBOLS.has(token.text) || isNotationWord(token.text) || isWord(token.text);
    return isUpright && span && !isName ? { ...token, span, spaced: false } : token;
  });
}

/** `\mathbb{R}` and `\R` as the word ℝ, which prose may hold. */
export function withNumberSets(tokens: Token[]): Token[] {
  const merged: Token[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = itemAt(tokens, index);
    const written =
      token.type === 'command'
        ? tokens
            .slice(index, index + 4)
            .map(({ text }) => text)
            .join(' ')
        : '';
    const [found, letter, short] = /^\\mathbb \{ ([RC]) \}|^\\([R])(?: |$)/.exec(written) ?? [];
    const text = (letter ?? short) === 'R' ? 'ℝ' : 'ℂ';
    merged.push(found ? { ...token, type: 'word', text, span: 0, spaced: true } : token);
    if (letter) index += 3;
  }
  return merged;
}
