// LaTeX as equation editors and scanners write it.

import { isNotationWord, itemAt, spend, type Token, UNIT_SYMBOLS } from '@quaestio/math';

/** `{\log _3}27` groups a function's name with its base, apart from its argument. */
export function withBareFunctionNames(tokens: Token[]): Token[] {
  const braces = new Set<number>();
  tokens.forEach(({ text }, index) => {
    const [name, script, base] = tokens.slice(index + 1, index + 4);
    if (text !== '{' || name?.text !== 'log' || script?.text !== '_' || !base) return;
    const closer = groupEnd(tokens, index + 3) + 1;
    if (tokens[closer]?.text === '}') braces.add(index).add(closer);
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

/** `\underset{x → 0}{\lim}` is a limit sign with its subscript. */
export function withPlainLimits(tokens: Token[]): Token[] {
  const start = tokens.findIndex(({ text }) => text === '\\underset');
  const sign = tokens.findIndex(({ text }, at) => at > start && text === 'lim');
  const [command, name] = [tokens[start], tokens[sign]];
  const isWrapped = [-2, -1, 1].map((offset) => tokens[sign + offset]?.text).join('') === '}{}';
  if (!command || !name || !isWrapped) return tokens;
  return [
    ...tokens.slice(0, start),
    { ...name, start: command.start, spaced: command.spaced },
    { ...command, type: 'sign', text: '_', spaced: false },
    ...tokens.slice(start + 1, sign - 1),
    ...withPlainLimits(tokens.slice(sign + 2)),
  ];
}

/** Where the braces that open at `start` close. Any other token is its own end. */
function groupEnd(tokens: Token[], start: number): number {
  let depth = 0;
  for (let end = start; end < tokens.length; end++) {
    spend(0.1);
    depth += { '{': 1, '}': -1 }[itemAt(tokens, end).text] ?? 0;
    if (depth <= 0) return end;
  }
  return tokens.length;
}
