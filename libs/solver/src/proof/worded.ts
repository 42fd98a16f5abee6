import {
  childrenOf,
  type Expr,
  type ExprOf,
  mapChildren,
  print,
  symbol,
} from '@quaestio/verifier/internal';
import type { Concept, Lexicon } from '../lexicon/lexicon.js';
import { firstPhrase } from '../lexicon/vocabulary.js';
import { smallNumber } from '../topics/context.js';
import { clockOf, clockText } from '../topics/times-and-temperatures.js';

/** Operations that have a notation of their own in every language. */
const NOTATION: Record<string, string> = {
  named: '{0}',
  portion: '{0}',
  numbering: '{1} {0}',
  worth: '{0}',
  inBase: '{0}',
  asPercent: '{0} (%)',
  asFraction: '{0}',
  radians: '{0} rad',
  and: '{*}',
  experiment: '{*}',
  score: '{0}',
  elapsed: '{0} → {1}',
  limit: 'lim({1} → {2}) {0}',
  identity: '{0} ≡ {1}',
  congruent: '{0} ≡ {1} (mod {2})',
  mod: '({0}) mod ({1})',
  binomial: 'C({*})',
  temperature: '{0} °{1}',
};

const SUPERSCRIPTS: Record<string, string> = { 2: '²', 3: '³' };

/** An expression as a person would write it, in words where notation has no sign. */
export function worded(expr: Expr, lexicon: Lexicon): string {
  const mark = lexicon.decimalMark ?? '.';
  const text = (part: Expr) => print(withWords(part), mark);
  const withWords = (node: Expr): Expr => {
    if (node.kind === 'symbol') return symbol(nameFor(node.name, lexicon));
    const phrase = node.kind === 'call' ? phraseFor(node, text, lexicon) : undefined;
    return phrase === undefined ? mapChildren(node, withWords) : symbol(phrase);
  };
  return typeset(text(expr));
}

/** `3*x^2` as `3x²`, and `2*pi` as `2π`. */
export function typeset(plain: string): string {
  if (!/[*^(]|pi/.test(plain)) return plain;
  return plain
    .replace(/(?<![\^/_][\d.,]*)(\d)\*(?=[a-z](?![a-z(])|pi\b|sqrt)/gi, '$1')
    .replaceAll(')*(', ')(')
    .replaceAll('*', ' × ')
    .replace(/(?<![a-z])pi\b/g, 'π')
    .replace(/sqrt\((\d+)\)|sqrt/g, (_, radicand?: string) => `√${radicand ?? ''}`)
    .replace(/\^([23])(?![\d.,]\d|\d)/g, (_, exponent: string) => SUPERSCRIPTS[exponent] ?? '')
    .replace(/\((\d+)\)(?= (?:mod|÷))|(?<=(?:mod|÷) )\((\d+)\)/g, '$1$2');
}

/** The measures of a figure are named in English inside, perhaps with a number: `leg2`. */
function nameFor(name: string, { phrases }: Lexicon): string {
  if (name === '•') return 'n';
  const [, measure = '', position = ''] = /^([a-zA-Z]{3,})(\d?)$/.exec(name) ?? [];
  const phrase = Object.hasOwn(phrases, measure) ? firstPhrase(phrases[measure as Concept]) : '';
  return phrase ? phrase + position : name;
}

function phraseFor(
  node: ExprOf<'call'>,
  text: (part: Expr) => string,
  { wording, messages }: Lexicon,
): string | undefined {
  const parts = () => childrenOf(node).map(text);
  if (node.name === 'or') return parts().join(` ${messages.or} `);
  if (node.name === 'select') {
    const [source, ...properties] = parts();
    return properties.length > 0 ? `${source} [${properties.join('; ')}]` : source;
  }
  const clock = clockOf(node);
  if (clock) return clockText(clock);
  const template = templateFor(node, wording);
  if (template === undefined) return undefined;
  const operands = parts();
  return template
    .replace(/\{(\d|\*)\}/g, (_, slot: string) =>
      slot === '*' ? operands.filter(Boolean).join('; ') : (operands[Number(slot)] ?? ''),
    )
    .replace(' ()', '');
}

function templateFor(
  { name, args }: ExprOf<'call'>,
  wording: Lexicon['wording'],
): string | undefined {
  const last = smallNumber(args.at(-1) ?? symbol(''));
  if (name === 'shift') return last > 0 ? '{0} + {1}' : '{0} - {1}';
  if (name === 'integral') return args.length > 2 ? '∫[{2}; {3}] ({0})' : '∫ ({0})';
  const plainest = {
    largest: wording.largestOfAll,
    smallest: wording.smallestOfAll,
    derivative: wording.firstDerivative,
  };
  const tables: Record<string, string>[] = [last === 1 ? plainest : {}, wording, NOTATION];
  return tables.find((table) => Object.hasOwn(table, name))?.[name];
}
