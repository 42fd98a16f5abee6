import {
  binary,
  type Expr,
  list,
  literal,
  mapChildren,
  negate,
  print,
  symbol,
  symbolsOf,
} from '@quaestio/math';
import { askValue, type Clause, inParts } from '../../core/clause.js';
import { applies } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import {
  anyPunctuation,
  asFormula,
  formula,
  relationInNotation,
  stop,
} from '../../grammar/notation.js';
import { either, optional, type Parser, shared, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { itself, maybe, perhaps, phrase, repeated, rule } from '../../grammar/rule.js';
import { type Instruction, type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { sidesOf } from '../../values/terms.js';
import { nameOfWord } from '../../words/word.js';
import { withoutPointName } from '../coordinates/topic.js';
import {
  allFeatures,
  applying,
  asksFor,
  asShown,
  features,
  featureTable,
  listJoint,
  whichever,
} from '../features/frames.js';
import { underNames } from '../features/named-parts.js';
import { allAsymptotes } from '../functions/asymptotes.js';
import { w as polynomialsWords } from '../polynomials/words.js';
import { calledA } from './conic.js';
import { conicDescribed, stated } from './construction.js';
import {
  CONIC_FEATURES,
  hyperbolaAsymptotes,
  kindOfConic,
  standardForm,
  vertexOfParabola,
} from './features.js';
import { w } from './words.js';

const SHAPES = {
  circle: 'circle',
  ellipse: 'ellipse',
  hyperbola: 'hyperbola',
  parabola: 'parabola',
} as const;

/** One of the two points that (±3, 0) stands for. */
function withSign(node: Expr, sign: '+' | '-'): Expr {
  if (node.kind !== 'binary' || node.operator !== '±')
    return mapChildren(node, (child) => withSign(child, sign));
  if (print(node.left) !== '0') return binary(node.left, sign, node.right);
  return sign === '+' ? node.right : negate(node.right);
}

function details(): Parser<Expr> {
  const isPair = (shown: Expr) => shown.kind === 'list' && shown.brackets === '()';
  const point = rule(
    [
      'the?',
      perhaps(w.point),
      either(
        rule([formula], (shown) => [withoutPointName(shown)].find(isPair)),
        rule([w.origin], () => list([literal(0), literal(0)], '()')),
      ),
    ],
    itself,
  );
  const said = perhaps(phrase([w.located, 'is', ':', '=', common.measuring]));
  const detail = (name: string, shown: Expr) => stated(symbol(name), shown);
  const one = either(
    rule(
      [
        table(w, {
          centre: 'centre',
          centredAt: 'centre',
          vertex: 'vertex',
          focus: 'focus',
          through: 'through',
        }),
        said,
        point,
      ],
      (name, only) => detail(name, list([only])),
    ),
    rule(
      [
        table(w, { vertices: 'vertices', foci: 'foci', diameter: 'diameter' }),
        said,
        point,
        ['and', ','],
        point,
      ],
      (name, a, b) => (print(a) === print(b) ? undefined : detail(name, list([a, b]))),
    ),
    rule([table(w, { vertices: 'vertices', foci: 'foci' }), said, formula], (name, shown) => {
      const pair = isPair(shown) ? (['+', '-'] as const).map((sign) => withSign(shown, sign)) : [];
      return new Set(pair.map((one) => print(one))).size === 2
        ? detail(name, list(pair))
        : undefined;
    }),
    rule([w.width, said, formula], (size) => detail('radius', binary(size, '/', literal(2)))),
    rule(
      [
        w.radius,
        said,
        either(
          formula,
          rule([relationInNotation], (shown) =>
            /^[rR] =/.test(print(shown)) ? sidesOf(shown)?.[1] : undefined,
          ),
        ),
      ],
      (size) => detail('radius', size),
    ),
    rule([w.directrix, said, relationInNotation], (line) => detail('directrix', line)),
  );
  const opened = rule(
    [perhaps(phrase([common.with, common.whose])), maybe(['the', 'a', 'its']), one],
    itself,
  );
  return rule([repeated(opened, perhaps([listJoint(), ';']))], (all) => list(all));
}

function constructions(): Parser<Clause[]> {
  const equationOf = phrase([
    w.equationOf,
    phrase(w.standardForm, 'of', perhaps(phrase('the', w.equationOf))),
  ]);
  const shape = rule(
    [[asksFor, common.write], ['the', 'a'], equationOf, maybe(['the', 'a']), table(w, SHAPES)],
    itself,
  );
  const conditions = phrase(whichever, w.conditions, asShown);
  const announced = perhaps([phrase([common.suchThat, common.suppose], conditions), w.aboutGraph]);
  return either(
    rule(
      [
        w.aboutGraph,
        'of',
        'the',
        table(w, SHAPES),
        ',',
        asksFor,
        w.itsEquation,
        anyPunctuation,
        shared(details),
      ],
      (name, all) => askValue(conicDescribed(symbol(name), all)),
    ),
    rule([shape, announced, anyPunctuation, shared(details)], (name, all) =>
      askValue(conicDescribed(symbol(name), all)),
    ),
  );
}

/** The asymptotes of a curve that is no graph of a function are a hyperbola's. */
const asymptotesOfAny = (thing: Expr) =>
  applies(thing, calledA) || (sidesOf(thing) && !asFormula(thing))
    ? hyperbolaAsymptotes(thing)
    : allAsymptotes(thing);

function grammar(): Offer[] {
  const marking = rule(
    [table(w, SHAPES)],
    (shape) => (thing: Expr) => calledA(symbol(shape), thing),
  );
  const curve = rule([perhaps(phrase('the', w.equationOf)), whichever, marking, asShown], itself);
  const inStandardForm = phrase(common.asForm, maybe(['the', 'its']), w.standardForm);
  const { area, ...others } = CONIC_FEATURES;
  const isConicEquation = (thing: Expr) =>
    sidesOf(thing) &&
    !asFormula(thing) &&
    symbolsOf(thing).sort().join() === 'x,y' &&
    /[xy)]\^2/.test(print(thing));
  return [
    featureTable(w, { ...others, asymptotes: asymptotesOfAny }),
    featureTable(w, {
      majorEnds: (thing: Expr) =>
        underNames(
          (['vertices', 'covertices'] as const).map((name) => ({
            name: nameOfWord(w[name]),
            term: others[name](thing),
          })),
        ),
    }),
    featureTable(w, { area }, (thing) => !sidesOf(thing)),
    featureTable(w, { vertex: vertexOfParabola }, (thing) => asFormula(thing) !== undefined),
    slots.featureOwner.add(
      marking,
      rule([w.conic], () => itself<Expr>),
    ),
    slots.asking.add(
      constructions(),
      rule([common.write, relationInNotation, inStandardForm], (shown) =>
        isConicEquation(shown) ? askValue(standardForm(shown)) : undefined,
      ),
      rule([w.classify, 'the', w.conic, ':?', relationInNotation], applying(kindOfConic)),
    ),
    slots.instruction.add(
      rule([common.write, curve, inStandardForm], (mark) =>
        applying((thing) => standardForm(mark(thing))),
      ),
      rule(
        [
          common.write,
          either(
            curve,
            rule([whichever, 'equation', asShown], () => itself<Expr>),
          ),
          inStandardForm,
          perhaps(',?', w.ifNotAlready),
          anyPunctuation,
          'then?',
          'then?',
          asksFor,
          features,
          optional(rule(['of', curve], itself)),
        ],
        (mark, all, again) => (item: Expr) =>
          sidesOf(item) && symbolsOf(item).sort().join() === 'x,y'
            ? askValue(inParts(standardForm(mark(item)), allFeatures(all, (again ?? mark)(item))))
            : undefined,
      ),
      rule(
        [
          perhaps(polynomialsWords.completeTheSquare, common.inOrderTo),
          [common.write, w.put],
          whichever,
          'equation',
          asShown,
          inStandardForm,
        ],
        (): Instruction => (item) =>
          isConicEquation(item) ? askValue(standardForm(item)) : undefined,
      ),
      rule(
        [request, w.whichConic, perhaps(phrase(w.basedOn, whichever, 'equation', asShown))],
        () => applying(kindOfConic),
      ),
      rule([w.classify, whichever, w.conic, asShown, stop], () => applying(kindOfConic)),
    ),
  ];
}

const glossary = Object.fromEntries(
  [
    w.circle,
    w.ellipse,
    w.hyperbola,
    w.parabola,
    w.centre,
    w.vertex,
    w.vertices,
    w.focus,
    w.foci,
    w.directrix,
    w.through,
  ].map((word) => [word.name, nameOfWord(word)]),
);

export const conicsTopic: Topic = { words: w, grammar, glossary };
