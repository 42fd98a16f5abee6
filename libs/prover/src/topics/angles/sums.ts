// Angles whose sum is known: two that are complementary or supplementary, or those of a triangle.
import {
  binary,
  call,
  childrenOf,
  type Expr,
  isCall,
  itemAt,
  list,
  literal,
  nodesOf,
  rational,
  relation,
  symbol,
  symbolsOf,
} from '@quaestio/math';
import { askValue, type Clause, given, inParts } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { aLetter, anyPunctuation, formula } from '../../grammar/notation.js';
import { count } from '../../grammar/numbers.js';
import { either, keeping, type Parser, shared, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { itself, maybe, perhaps, phrase, repeated, rule } from '../../grammar/rule.js';
import { folded, hasSymbol, nameOf } from '../../values/terms.js';
import { w as figures } from '../figures/words.js';
import { inRatio } from '../ratios/topic.js';
import { inDegrees } from './operations.js';
import { w } from './words.js';

const ANGLES = ['α', 'β', 'γ'].map(symbol);
const [FIRST, SECOND, THIRD] = [itemAt(ANGLES, 0), itemAt(ANGLES, 1), itemAt(ANGLES, 2)];

interface Figure {
  total: number;
  angles: Expr[];
  facts: Expr[];
  /** What "the other", "the third" or "the angle" may ask for. Size names any. */
  names: Partial<Record<string, Expr>>;
}

const equal = (left: Expr, right: Expr) => relation(left, '=', right);

/** A number of degrees, or a formula for one. It has no other sign of measure. */
const size: Parser<Expr> = shared(() =>
  rule([formula, perhaps(common.degrees)], (shown) => {
    const bare = isCall(shown, 'degrees') ? itemAt(childrenOf(shown), 0) : shown;
    const isPlain = nodesOf(bare).every(
      (node) => node.kind !== 'call' && node.kind !== 'constant' && node.kind !== 'list',
    );
    return isPlain && !symbolsOf(bare).some((name) => ANGLES.map(nameOf).includes(name))
      ? bare
      : undefined;
  }),
);

/** Plain numbers could be radians, so a list of them says "degrees" somewhere. */
const sizes = () =>
  keeping(
    rule([repeated(size, ','), ',?', 'and', size], (first, last) => [...first, last]),
    (input, start, end) =>
      input.tokens
        .slice(start, end)
        .some(
          ({ text }, offset) =>
            /^[°x]$/.test(text) ||
            input.phrasesAt(start + offset).some(({ word }) => word === common.degrees),
        ),
  );
const theMeasure = () => phrase('the?', perhaps(w.measureOf, 'the?'));
const are = () => phrase([w.measures, 'is', phrase('is', common.equalTo)]);

/** "20° more than twice …". */
function comparedWith(other: Parser<Expr>): Parser<Expr> {
  const factor = either<Expr>(
    rule([count, w.times], (times) => literal(times)),
    table(w, { twice: literal(2), thrice: literal(3), half: literal(rational(1, 2)) }),
  );
  const multiple = either(
    other,
    rule([factor, other], (times, angle) => binary(times, '*', angle)),
  );
  return either(
    multiple,
    rule([size, table(w, { more: '+', less: '-' }), multiple], (gap, sign, angle) =>
      hasSymbol(gap) ? undefined : binary(angle, sign, gap),
    ),
  );
}

/** Two angles with a total, and what is said of them. */
function pair(): Parser<Figure> {
  const total = table(w, { complementary: 90, supplementary: 180 });
  const angle = perhaps(w.angle);
  const oneAndOther = rule(
    [w.one, angle, are(), either(size, comparedWith(rule(['the?', w.other, angle], () => SECOND)))],
    (value) => [equal(FIRST, value)],
  );
  const bySize = rule(
    [theMeasure(), angle, table(w, { largest: FIRST, smallest: SECOND }), angle],
    itself,
  );
  const largerAndSmaller = rule([bySize, are(), comparedWith(bySize)], (one, value) => [
    equal(one, value),
    relation(FIRST, '>', SECOND),
  ]);
  const figure = (sum: number, facts: Expr[], names: Figure['names'] = {}): Figure => ({
    total: sum,
    angles: [FIRST, SECOND],
    facts,
    names,
  });
  const joined = phrase(anyPunctuation, [maybe('and'), common.suppose]);
  const acuteOne = phrase(
    theMeasure(),
    w.oneOf,
    perhaps(w.acute),
    w.angle,
    perhaps(w.acute),
    'of',
    'a',
    figures.rightTriangle,
    are(),
  );
  return either(
    rule([w.two, w.angle, 'is', total, joined, oneAndOther], (sum, facts) =>
      figure(sum, facts, { other: SECOND }),
    ),
    rule([w.two, w.angle, 'is', total, joined, largerAndSmaller], (sum, facts) =>
      figure(sum, facts),
    ),
    rule([w.two, w.angle, 'is?', total, 'and?', inRatio], (sum, parts) =>
      inProportion(figure(sum, []), parts),
    ),
    rule([acuteOne, size], (value) => figure(90, [equal(FIRST, value)], { acute: SECOND })),
    ...(
      [
        ['complement', 90],
        ['supplement', 180],
      ] as const
    ).map(([name, sum]) =>
      rule(
        [
          theMeasure(),
          'a',
          w.angle,
          are(),
          comparedWith(rule([theMeasure(), 'its', w[name]], () => SECOND)),
        ],
        (value) => figure(sum, [equal(FIRST, value)], { angle: FIRST }),
      ),
    ),
  );
}

function inProportion(figure: Figure, parts: Expr[]): Figure | undefined {
  const facts = figure.angles.map((angle, index) =>
    equal(angle, binary(parts[index] ?? angle, '*', symbol('k'))),
  );
  return parts.length === figure.angles.length && !parts.some(hasSymbol)
    ? { ...figure, facts }
    : undefined;
}

function triangle(): Parser<Figure> {
  const ofTriangle = phrase(
    perhaps(w.interior),
    w.angle,
    perhaps(w.interior),
    ['of', 'in', common.inA],
    'a?',
    figures.triangle,
  );
  const figure = (values: Expr[]): Figure => ({
    total: 180,
    angles: ANGLES,
    facts: values.map((value, index) => equal(itemAt(ANGLES, index), value)),
    names: values.length === 2 ? { third: THIRD, other: THIRD } : {},
  });
  const isosceles = (name: 'vertexAngle' | 'baseAngle', value: Expr): Figure => ({
    ...figure([]),
    facts: [equal(SECOND, THIRD), equal(name === 'vertexAngle' ? FIRST : SECOND, value)],
    names: name === 'vertexAngle' ? { baseAngle: SECOND } : { vertexAngle: FIRST },
  });
  const part = table(w, { vertexAngle: 'vertexAngle', baseAngle: 'baseAngle' });
  const twoSizes = rule([sizes()], (all) => (all.length === 2 ? figure(all) : undefined));
  return either(
    rule([theMeasure(), w.two, ofTriangle, are(), twoSizes], itself),
    rule(
      [
        'a',
        figures.triangle,
        'has',
        perhaps(w.two),
        w.angle,
        [common.measuring, phrase('that', w.measures)],
        twoSizes,
      ],
      itself,
    ),
    rule([theMeasure(), ofTriangle, are(), sizes()], (all) =>
      all.length === 3 ? figure(all) : undefined,
    ),
    rule([theMeasure(), ofTriangle, inRatio], (parts) => inProportion(figure([]), parts)),
    rule([[theMeasure(), 'each', 'a'], part, 'of', 'a', w.isosceles, are(), size], isosceles),
  );
}

/** The angles that are asked for. */
function sought(): Parser<(figure: Figure) => Expr[] | undefined> {
  const named = (name: string) => (figure: Figure) => figure.names[name] && [figure.names[name]];
  const angle = perhaps(w.angle);
  return either<(figure: Figure) => Expr[] | undefined>(
    rule([theMeasure(), table(w, { other: 'other', third: 'third' }), angle], named),
    rule([theMeasure(), w.other, [phrase(w.acute, w.angle), phrase(w.angle, w.acute)]], () =>
      named('acute'),
    ),
    rule(
      [theMeasure(), 'each?', table(w, { vertexAngle: 'vertexAngle', baseAngle: 'baseAngle' })],
      named,
    ),
    rule(
      [theMeasure(), angle, table(w, { largest: 'max', smallest: 'min' }), angle],
      (name) =>
        ({ angles }: Figure) => [call(name, ...angles)],
    ),
    rule([theMeasure(), 'this?', w.oneAngle], () => named('angle')),
    rule(
      [theMeasure(), 'this?', perhaps([w.allOfThem, w.two]), w.angles],
      () =>
        ({ angles, names }: Figure) =>
          Object.keys(names).length > 1 || names.acute ? undefined : angles,
    ),
  );
}

function asking(
  { total, angles, facts }: Figure,
  subjects: Expr[] | undefined,
): Clause[] | undefined {
  if (!subjects) return undefined;
  const sum = equal(folded('+', angles), literal(total));
  return [
    ...[...facts, sum].map(given),
    ...askValue(subjects.length > 1 ? inParts(...subjects) : itemAt(subjects, 0)),
  ];
}

export function angleSums(): Parser<Clause[]> {
  const figure = rule(
    [perhaps(common.suppose), either(pair(), triangle()), anyPunctuation, request],
    itself,
  );
  return either(
    rule([figure, sought()], (one, pick) =>
      asking(
        one,
        pick(one)?.map((angle) => inDegrees(angle, list(one.angles))),
      ),
    ),
    rule([figure, maybe('the', 'values', 'of'), aLetter], (one, letter) =>
      asking(
        {
          ...one,
          facts: [...one.facts, ...one.angles.map((angle) => relation(angle, '>', literal(0)))],
        },
        [letter],
      ),
    ),
  );
}
