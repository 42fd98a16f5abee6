import { unknownMarkup } from '../layer/doubts.js';
import { formulaRun, type Run, textRun } from '../layer/run.js';
import { scriptText } from '../layer/script-text.js';
import { colourDoubt } from './colour.js';
import { beginning, ending } from './definitions.js';
import type { Expander } from './expander.js';
import { MATH_COMMANDS, MATH_ENVIRONMENTS, MATH_LAYOUT, MATH_SYNONYMS } from './math-commands.js';
import { isCommand, sourceOf, type Token, tokensOf } from './tokens.js';

const UNCLOSED = 'A formula in it is not closed.';
const UNSEEN_BRACES = 'It has a power of a sum in braces, which LaTeX does not print.';
/** How MathType writes a fraction with a slanted bar. */
const BEVELLED =
  /\\raise ?0\.7ex\\text\{\$([^$]+)\$\} ?\{\\left ?\/ ?\{ ?\}\\right\.\\kern-\\nulldelimiterspace\} ?\\lower ?0\.7ex\\text\{\$([^$]+)\$\}/g;
const WIDE_SPACE = /^\\(?:q?quad|hspace)$/;

/** Reads a formula up to `close`: a delimiter, or an environment's name. A wide space parts two. */
export function formulaRuns(expander: Expander, close: string, rows = ''): Run[] {
  const { stream } = expander;
  const pieces: Token[][] = [[]];
  let depth = 0;
  let doubt: string | undefined = UNCLOSED;
  for (let token; (token = expander.next());) {
    const { text } = token;
    const piece = pieces.at(-1) as Token[];
    const isEnvironment = text === '\\begin' || text === '\\end';
    const name = isEnvironment ? sourceOf(stream.argument()) : '';
    if (text === '\\end' ? name === close : text === close && depth <= 0) doubt = undefined;
    if (!doubt || (text === '\\par' && depth <= 0)) break;
    if (isEnvironment && expander.call((text === '\\end' ? ending : beginning)(name), token))
      continue;
    if (['{', '\\begin', '\\left'].includes(text)) depth++;
    if (['}', '\\end', '\\right'].includes(text)) depth--;
    if (isEnvironment) piece.push(environmentToken(token, name));
    else if (WIDE_SPACE.test(text)) {
      if (text === '\\hspace') stream.skip('sm');
      if (depth === 0 && !rows && piece.at(-1)?.text !== ',') pieces.push([]);
      else piece.push({ ...token, text: '\\quad' });
    } else piece.push(plainToken(token, expander));
  }
  return pieces.flatMap((piece, index) => [
    ...(index > 0 ? [textRun('\t')] : []),
    runOf(piece, rows, doubt),
  ]);
}

function environmentToken(token: Token, name: string): Token {
  const doubt = MATH_ENVIRONMENTS.has(name) ? token.doubt : unknownMarkup(name);
  return { ...token, text: `${token.text}{${name}}`, doubt };
}

function plainToken(token: Token, { stream }: Expander): Token {
  if (/^\\(?:text)?color$/.test(token.text))
    return { ...token, text: '', doubt: colourDoubt(stream) ?? token.doubt };
  const signature = MATH_LAYOUT.get(token.text);
  if (signature !== undefined) {
    stream.skip(signature);
    return { ...token, text: '' };
  }
  if (token.text === '\\\\' && stream.peek() === '[') stream.option();
  return { ...token, text: MATH_SYNONYMS.get(token.text) ?? token.text };
}

function runOf(tokens: readonly Token[], rows: string, fault: string | undefined): Run {
  const written = tidied(sourceOf(tokens.filter(({ text }) => text !== '')));
  const unknown = tokensOf(written).find((one) => isCommand(one) && !MATH_COMMANDS.has(one.text));
  const doubt =
    fault ??
    tokens.find((token) => token.doubt)?.doubt ??
    (unknown && unknownMarkup(unknown.text)) ??
    (/(?<![\^_}\]a-z] ?)\{[^{}()[\]|]+[-+][^{}()[\]|]+\} ?\^/i.test(written)
      ? UNSEEN_BRACES
      : undefined);
  const script = /^(?:\{\})?\^\{?(\\circ|[oa]|\d+)\}?$/.exec(written)?.[1];
  // "cm$^2$" and "4$^o$" are text.
  if (script)
    return textRun(
      { o: 'º', a: 'ª', '\\circ': '°' }[script] ?? scriptText(script, 'raised'),
      doubt,
    );
  if (written === '') return textRun('', doubt);
  const hasRows = rows !== '' && written.includes('\\\\');
  if (hasRows) return formulaRun(`\\begin{${rows}} ${written} \\end{${rows}}`, doubt);
  return formulaRun(rows ? written.replaceAll('&', '') : written, doubt);
}

function tidied(latex: string): string {
  return (
    latex
      .replace(/ +/g, ' ')
      .replace(BEVELLED, '\\frac{$1}{$2}')
      .replaceAll('\\sqrt[]', '\\sqrt')
      // TeX takes one digit, so that "2^33^4" is a product of two powers.
      .replace(/([\^_]|\\sqrt) ?(\d)(?=\d)/g, '$1{$2}')
      .replace(/ ?\\\\ ?(?=\\end\{|$)/g, ' ')
      .replace(/^(?:\\[,;] ?)+|(?<!\\)\\[,;] ?$/g, '')
      .trim()
  );
}
