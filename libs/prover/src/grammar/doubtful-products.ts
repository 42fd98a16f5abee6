import { fail, spend, type Token } from '@quaestio/math';

// Letters side by side multiply only where no other notation is written that way.

/** Operators that are written as letters. */
const OPERATOR_LETTER = /^[Δδ∂∇ΣΠΓ]$/;
const ROMAN_NUMERAL = /^M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})$/;

const isLetter = (token: Token | undefined) => token?.type === 'letter';

/** `AB` may be a segment or a vector, and `XI` a number. In a formula such as `V = LWH`, capitals multiply. */
export function mayBeOneName(run: string, tokens: readonly Token[]): boolean {
  if (!/^[A-Z]{2,}$/.test(run)) return false;
  return ROMAN_NUMERAL.test(run) || tokens.every(({ text }) => text !== '=');
}

export function requireClearProducts(tokens: Token[], isFunction: (name: string) => boolean): void {
  const isIntegratedInX =
    tokens.some(({ text }) => text === '∫') &&
    tokens.some(({ text }, index) => text === 'd' && tokens[index + 1]?.text === 'x');
  tokens.forEach((token, index) => {
    if (!isLetter(token)) return;
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    if (OPERATOR_LETTER.test(token.text) && (isLetter(after) || /^[(_]$/.test(after?.text ?? ''))) {
      fail('unsupported', `${token.text} may be an operator or a letter`);
    }
    const endsOperand =
      before?.type === 'number' || isLetter(before) || /^[)}]$/.test(before?.text ?? '');
    const startsOperand =
      token.span === 0
        ? isLetter(after) || after?.type === 'number' || after?.text === '('
        : after?.text === 'x';
    if (
      token.text === 'x' &&
      token.spaced &&
      after?.spaced &&
      endsOperand &&
      startsOperand &&
      !isIntegratedInX
    ) {
      fail('unsupported', 'x may be a letter or a times sign');
    }
  });
  const applied = lettersOnlyBeforeBrackets(tokens).find((name) => !isFunction(name));
  if (applied) fail('unsupported', `${applied} may be a function that the question does not give`);
}

/**
 * The p of `p(x)` and the D of `D(x³ + x)` may be applied to their brackets. The x of `x(x + 3)`
 * stands alone elsewhere, and the a of `a(b + c)` is shared out over a sum.
 */
function lettersOnlyBeforeBrackets(tokens: Token[]): string[] {
  const [doubtful, alone] = [new Set<string>(), new Set<string>()];
  tokens.forEach((token, index) => {
    if (!isLetter(token) || tokens[index - 1]?.text === '_') return;
    const next = index + (tokens[index + 1]?.text === '_' ? 3 : 1);
    if (tokens[next]?.text !== '(' || (tokens[next].spaced && token.span === 0)) {
      alone.add(token.text);
      return;
    }
    const inside = insideBrackets(tokens, next);
    const isPoint = inside.some(
      ({ text, type }) => /^[,;]$/.test(text) || (type === 'number' && text.includes(',')),
    );
    const isSum = inside.slice(1).some(({ text }) => /^[-+]$/.test(text));
    const isSmall = /^\p{Ll}$/u.test(token.text);
    const joinsMonomials =
      tokens[index - 1]?.type === 'number' && inside.some(isLetter) && inside.length > 1;
    if (!(isSmall ? isSum || joinsMonomials : isPoint)) doubtful.add(token.text);
  });
  return [...doubtful].filter((name) => !alone.has(name));
}

function insideBrackets(tokens: Token[], opener: number): Token[] {
  let depth = 0;
  for (let index = opener; index < tokens.length; index++) {
    spend(0.1);
    depth += Number(tokens[index]?.text === '(') - Number(tokens[index]?.text === ')');
    if (depth === 0) return tokens.slice(opener + 1, index);
  }
  return [];
}
