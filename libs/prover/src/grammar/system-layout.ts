import { spend, type Token } from '@quaestio/math';
import { isComparator, isOperator } from './signs.js';

const START = /^\\begin\{(?:array|aligned|[rd]?cases|gathered|matrix|split)\}$/;
const END = /^\\end\{(?:array|aligned|[rd]?cases|gathered|matrix|split)\}$/;
const NEW_ROW = '\\\\';

/** Every way of setting equations beside one brace, as `cases` with no columns. */
export function withPlainSystems(tokens: Token[]): Token[] {
  const start = tokens.findIndex(({ text }) => START.test(text));
  const end = tokens.findIndex(({ text }) => END.test(text));
  const [opener, closer] = [tokens[start], tokens[end]];
  if (!opener || !closer || !tokens.slice(start, end).some(isComparator)) return tokens;
  const columns = opener.text.includes('array')
    ? tokens.findIndex(({ text }, at) => at > start && text === '}')
    : start;
  const isGrouped = tokens[start - 1]?.text === '{' && tokens[end + 1]?.text === '}';
  const [before, after] = [
    tokens.slice(0, isGrouped ? start - 1 : start),
    tokens.slice(isGrouped ? end + 2 : end + 1),
  ];
  if (before.at(-1)?.text === '\\{') before.pop();
  if (after[0]?.text === '\\}') after.shift();
  const definesFunction = before.at(-1)?.text === '=';
  return [
    ...before,
    { ...opener, text: '\\begin{cases}' },
    ...withoutColumns(withoutRowGroups(tokens.slice(columns + 1, end)), definesFunction),
    { ...closer, text: '\\end{cases}' },
    ...after,
  ];
}

/** Equation editors put each row in braces of its own. */
function withoutRowGroups(tokens: Token[]): Token[] {
  const wrappers = new Set<number>();
  const openers: number[] = [];
  const isEdge = (index: number) => (tokens[index]?.text ?? NEW_ROW) === NEW_ROW;
  tokens.forEach(({ text }, index) => {
    if (text === '{') openers.push(index);
    const opener = text === '}' ? openers.pop() : undefined;
    if (opener !== undefined && isEdge(opener - 1) && isEdge(index + 1)) {
      wrappers.add(opener).add(index);
    }
  });
  return tokens.filter((_, index) => !wrappers.has(index));
}

/** `&` lines up signs. In a function's definition it may also part a piece from its condition. */
function withoutColumns(tokens: Token[], definesFunction: boolean): Token[] {
  const isBesideSign = (index: number) => {
    const before = tokens.findLast(({ text }, at) => at < index && text !== '&');
    const after = tokens.find(({ text }, at) => at > index && text !== '&');
    spend(tokens.length / 10);
    if (isOperator(before) || after?.text === '=') return true;
    return !definesFunction && (isOperator(after) || (before?.text ?? NEW_ROW) === NEW_ROW);
  };
  return tokens.filter(({ text }, index) => text !== '&' || !isBesideSign(index));
}
