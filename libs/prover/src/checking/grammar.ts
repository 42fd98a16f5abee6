// A line of working: claims, with the connectives and side remarks that pupils put around them.

import { call, childrenOf, type Expr, relation, symbol } from '@quaestio/math';
import { applies, defineMention } from '../core/operation.js';
import { common } from '../grammar/common-words.js';
import {
  anyPunctuation,
  aVariable,
  formula,
  isStatement,
  relationInNotation,
} from '../grammar/notation.js';
import { aToken, chain, either, type Parser, shared, table } from '../grammar/parser.js';
import { REPLY_WORDS } from '../grammar/reply-words.js';
import { setBuilder } from '../grammar/reply.js';
import {
  aSign,
  itself,
  maybe,
  perhaps,
  phrase,
  type Phrase,
  repeated,
  rule,
} from '../grammar/rule.js';
import { allOf, hasSymbol, nameOf, oneOf, sidesOf } from '../values/terms.js';
import type { Word } from '../words/word.js';
import type { Note, Piece } from './line.js';
import { w } from './words.js';

/** "subtract 3 from both sides", "÷ 2". It says what was done, and the next line is judged on its own. */
const remark: Phrase = {
  parse: shared(() => {
    const operand: Phrase = { parse: formula };
    const more = phrase([w.action, w.object, operand, phrase(',', w.action)]);
    return either(
      chain(phrase(perhaps(w.speaker), w.action).parse, more.parse, itself),
      phrase(perhaps(aSign(/^←$/)), aSign(/^[*÷/:]$/), operand).parse,
      phrase(aSign(/^←$/), operand).parse,
    );
  }),
};

/** x′ and x″ name two roots, as x₁ and x₂ do. */
const primedRoot = () =>
  rule(
    [
      aVariable,
      repeated(rule([aSign(/^['"″]$/)], () => true)),
      '=',
      either(formula, relationInNotation),
    ],
    (name, primes, value): Expr => {
      const root = symbol(`${nameOf(name)}_${primes.length}`);
      return value.kind === 'relation'
        ? {
            ...value,
            comparators: ['=', ...value.comparators],
            operands: [root, ...value.operands],
          }
        : relation(root, '=', value);
    },
  );

/** Parts joined by a comma or "and". What they mean together depends on their letters. */
export const listedTogether = defineMention(
  'together',
  'it is unclear how the parts are joined',
  '{*}',
);

const isClaim = (one: Expr) => isStatement(one) || applies(one, listedTogether);

/** "x = 2, 3" and "x = 2 or 3" leave out the second "x =". */
function withNamesCarried(parts: Expr[]): Expr[] | undefined {
  const [first] = parts;
  const name = first && sidesOf(first)?.[0];
  if (parts.every(isClaim)) return parts;
  const areValues =
    name?.kind === 'symbol' && parts.every((part) => isStatement(part) || !hasSymbol(part));
  return areValues
    ? parts.map((part) => (isStatement(part) ? part : relation(name, '=', part)))
    : undefined;
}

const logic: Parser<Expr> = shared(() => {
  const single = either(
    relationInNotation,
    primedRoot(),
    rule(['(', logic, ')'], (inside) => (inside.kind === 'relation' ? undefined : inside)),
    rule(['{', logic, '}?'], (inside) => (applies(inside, listedTogether) ? inside : undefined)),
  );
  const part = either(single, formula);
  const together = rule(
    [repeated(part, [',', ';', 'and', phrase(',', 'and'), aSign(/^∧$/)])],
    (parts) => {
      if (parts.length === 1) return parts[0];
      const all = withNamesCarried(parts);
      return all && listedTogether(...all);
    },
  );
  return either(
    rule([repeated(together, ',?', [common.or, aSign(/^(?:∨|\\[lv]ee|\\lor)$/)])], (cases) => {
      const all = withNamesCarried(cases);
      return all && oneOf(all);
    }),
    table(REPLY_WORDS, { noSolution: call('or'), allReals: call('and') }),
    setBuilder(),
    rule(
      [
        aSign(/^\\begin\{cases\}$/),
        repeated(relationInNotation, aSign(/^\\\\$/)),
        anyPunctuation,
        aSign(/^\\end\{cases\}$/),
      ],
      allOf,
    ),
  );
});

function chainOf(shown: Expr, goesOn: boolean, sign = '='): Piece | undefined {
  const comparators = [sign, ...(shown.kind === 'relation' ? shown.comparators : [])];
  const isEqualities = comparators.every(
    (one, index) => one === '=' || (one === '≈' && index === comparators.length - 1),
  );
  if (
    !isEqualities ||
    (shown.kind !== 'relation' && (isStatement(shown) || applies(shown, listedTogether)))
  )
    return undefined;
  const members = shown.kind === 'relation' ? shown.operands : [shown];
  return { kind: 'chain', members, goesOn, endsRounded: comparators.at(-1) === '≈' };
}

const claimOf = (shown: Expr): Piece =>
  chainOf(shown, false) ?? { kind: 'statement', statement: shown };

function claims(): Parser<Piece[]> {
  const marked = (word: Word, sign: RegExp) =>
    phrase([phrase(',?', word), phrase('(', word, ')'), aSign(sign)]);
  const claim = either<Piece>(
    rule([either(logic, formula)], claimOf),
    rule(
      [
        aToken(({ text }) => (/^[=≈]$/.test(text) ? text : undefined)),
        either(formula, relationInNotation),
      ],
      (sign, shown) => chainOf(shown, true, sign),
    ),
    rule([w.discriminant, '=', either(formula, relationInNotation)], (shown) => {
      const piece = chainOf(shown, false);
      return piece?.kind === 'chain'
        ? { ...piece, members: [symbol('Δ'), ...piece.members] }
        : undefined;
    }),
  );
  const noting = (note: Note) => (piece: Piece) =>
    piece.kind === 'chain' || piece.kind === 'statement' ? [{ ...piece, note }] : undefined;
  // "Check x = 2:" names the value that is tried, and claims nothing of it.
  const tried = phrase(perhaps(w.let), { parse: relationInNotation }, ':');
  const checking = phrase(w.check, [maybe(':'), tried]);
  const rejected = marked(w.isRejected, /^[✗✘×]$/);
  return either<Piece[]>(
    rule([claim, perhaps(marked(w.isRight, /^[✓✔]$/))], (piece) => [piece]),
    rule([checking, claim, perhaps(marked(w.isRight, /^[✓✔]$/))], noting('check')),
    rule([perhaps(checking), claim, marked(w.isFalse, /^↯$/)], noting('false')),
    rule([logic, rejected], (all): Piece[] | undefined => {
      // The mark is on the last value alone.
      const last = all.kind === 'relation' ? all : childrenOf(all).at(-1);
      if (last?.kind !== 'relation') return undefined;
      const rejection: Piece = { kind: 'rejection', statement: last };
      return last === all ? [rejection] : [claimOf(all), rejection];
    }),
    rule([relationInNotation, rejected, ',?', common.or, logic], (dropped, kept): Piece[] => [
      claimOf(oneOf([dropped, kept])),
      { kind: 'rejection', statement: dropped },
    ]),
    rule([w.isRejected, ':?', relationInNotation], (statement): Piece[] => [
      { kind: 'rejection', statement },
    ]),
  );
}

export const lineOfWorking: Parser<Piece[]> = shared(() => {
  const arrow = aSign(/^(?:[→⇒⟹⇔⟺∴]|\\(?:Rightarrow|implies|Leftrightarrow|iff|therefore))$/);
  const connective = phrase([phrase(',?', w.so, ',?'), phrase(',?', arrow)]);
  const label = perhaps([
    phrase(w.step, aSign(/^\d{1,2}$/), aSign(/^[:.)]$/)),
    phrase(aSign(/^\d{1,2}$/), ')'),
  ]);
  const equationLabel = phrase('(', aSign(/^[1-9]$/), ')');
  const lead = perhaps([
    phrase(remark, aSign(/^[:,]$/)),
    phrase(equationLabel, aSign(/^[-+]$/), equationLabel, ':'),
    phrase(w.answerIs, ':?'),
    phrase(w.condition, ':'),
    w.let,
  ]);
  const aside = perhaps([
    phrase('(', remark, ')'),
    phrase(aSign(/^[,;←]$/), remark),
    phrase(aSign(/^←$/), { parse: formula }),
    phrase('/', '/', remark),
  ]);
  const segment = rule([lead, perhaps(connective), shared(claims), aside], itself);
  const pieces = rule([repeated(segment, connective)], (all) => all.flat());
  const onlyRemark = rule([[remark, phrase('(', remark, ')'), w.check], ':?'], (): Piece[] => [
    { kind: 'remark' },
  ]);
  // In computer algebra, these are the statements that always and never hold.
  const truth = rule(
    [table(common, { true: call('and'), false: call('or') })],
    (statement): Piece[] => [{ kind: 'statement', statement, note: 'check' }],
  );
  const opening = perhaps([connective, common.or, 'and']);
  return rule([label, opening, either(pieces, onlyRemark, truth), maybe(['.', ';', ','])], itself);
});
