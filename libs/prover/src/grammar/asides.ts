// A sheet says how to work wherever it likes: "Halla, sin calculadora, el valor de", "(by Ruffini)".
// Set off from its sentence, such a direction means the same anywhere, so it can be read apart.

import { itemAt } from '@quaestio/math';
import type { Clause } from '../core/clause.js';
import { common } from './common-words.js';
import { DIRECTION_WORDS } from './direction-words.js';
import { direction } from './givens.js';
import { Input } from './input.js';
import { LABEL_WORDS } from './label-words.js';
import { either, keeping, type Parsed, type Parser, shared } from './parser.js';
import { itself, phrase, rule } from './rule.js';

export interface Lifted {
  /** The question without its asides. */
  text: string;
  clauses: Clause[];
  /** It said "and simplify", which only a formula's question can leave to its answer. */
  simplifies: boolean;
}

/** These say nothing of an operand. "In degrees" or "rounded to tenths" may, unless they are a sentence. */
const OF_THE_WHOLE = ['method', 'domain', 'intervals', 'graph', 'positive', 'check'];

const keysOf = (clauses: Clause[]) =>
  clauses.flatMap((clause) => (clause.kind === 'wanted' ? Object.keys(clause.wanted) : []));

const aside: Parser<Clause[] | 'simplify'> = shared(() =>
  either<Clause[] | 'simplify'>(
    rule(['then?', direction], itself),
    rule([DIRECTION_WORDS.andSimplify], () => 'simplify' as const),
    // "For each function," only says that one follows.
    keeping(
      rule(
        [
          [common.suppose, 'in'],
          ['each', phrase('this', 'following')],
          [LABEL_WORDS.aFunction, LABEL_WORDS.anyExpression, 'problem'],
        ],
        (): Clause[] => [],
      ),
      (_, start) => start === 0,
    ),
  ),
);

function standsApart(
  { tokens }: Input,
  start: number,
  { value, end }: Parsed<Clause[] | 'simplify'>,
) {
  const [before = '.', after = '.'] = [tokens[start - 1]?.text, tokens[end]?.text];
  const keys = value === 'simplify' ? [] : keysOf(value);
  const isClosed = before === '(' ? after === ')' : /^[,.:]$/.test(after);
  const isOfWhole = keys.every((key) => OF_THE_WHOLE.includes(key));
  if (before === '.' && start > 0) return /^[.:]$/.test(after) && !keys.includes('radix');
  if (/^[,(]$/.test(before) || start === 0) return isClosed && isOfWhole;
  // With no comma before it, it must follow the verb or end the instruction.
  const endsInstruction = /^[.:]$/.test(after) && tokens[start - 1]?.type === 'word';
  return isOfWhole && (endsInstruction || (start === 1 && keys.includes('method')));
}

/** Undefined if the question has no asides. */
export function withAsidesLifted(input: Input): Lifted | undefined {
  const { tokens, source } = input;
  const lifted: Lifted = { text: '', clauses: [], simplifies: false };
  let copied = 0;
  for (let start = 0; start < tokens.length; start++) {
    const [found] = aside(input, start)
      .filter((parsed) => standsApart(input, start, parsed))
      .sort((a, b) => b.end - a.end);
    if (!found) continue;
    const [before, after] = [tokens[start - 1], tokens[found.end]];
    // The aside takes along the marks that set it off, but not a stop that the sentence needs.
    const opener = before && /^[,(.]$/.test(before.text) && before.span === 0 ? before : undefined;
    const closes = after && (/^[,)]$/.test(after.text) || start === 0);
    const from = (opener ?? itemAt(tokens, start)).start;
    lifted.text += source.slice(copied, Math.max(copied, from)).trimEnd();
    copied = (closes ? after : itemAt(tokens, found.end - 1)).end;
    if (found.value === 'simplify') lifted.simplifies = true;
    else lifted.clauses.push(...found.value);
    start = found.end - 1;
  }
  return copied > 0 ? { ...lifted, text: lifted.text + source.slice(copied) } : undefined;
}
