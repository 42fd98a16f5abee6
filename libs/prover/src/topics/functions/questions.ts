// How books ask about a function that they define.

import { type Expr, symbol } from '@quaestio/math';
import { findingNamed } from '../../answers/verdicts.js';
import { askValue, type Clause, inParts } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import {
  anyPunctuation,
  asDefinition,
  formula,
  relationInNotation,
  stop,
} from '../../grammar/notation.js';
import { either, type Parser, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { flag, itself, maybe, perhaps, phrase, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import { equations } from '../../grammar/statements.js';
import { sidesOf } from '../../values/terms.js';
import { nameOfWord } from '../../words/word.js';
import { closedInterval, endsOfInterval } from '../calculus/bounds.js';
import { slopeBetween } from '../coordinates/operations.js';
import {
  applying,
  asksFor,
  asShown,
  featureTable,
  onExercise,
  shownThing,
  THE_GIVEN,
  whichever,
} from '../features/frames.js';
import { underNames } from '../features/named-parts.js';
import { ASYMPTOTE_FEATURES, endBehaviour } from './asymptotes.js';
import { evaluations, theFunction } from './evaluations.js';
import { isOneToOne } from './injectivity.js';
import { domainOfGraph } from './operations.js';
import { areInverses, isAFunction, PARITIES, parity, RELATIONS, symmetry } from './properties.js';
import { extremeOfQuadratic, vertexForm, vertexOfGraph } from './quadratics.js';
import { averageRate, differenceQuotient } from './rates.js';
import { isDomainShown, restrictedInverse } from './restricted-inverse.js';
import { rangeOfFunction } from './shape.js';
import { shiftQuestion } from './shifts.js';
import { continuity, signOfFunction, symmetries } from './study.js';
import { overallTrend, TREND_FEATURES } from './trends.js';
import { concavity, criticalPoints, EXTREME_VALUES, inflectionPoints } from './turning-points.js';
import { w } from './words.js';
import { CROSSING_FEATURES, possibleRationalZeros, zerosWithMultiplicity } from './zeros.js';

/** The intercepts of an equation in x and y are the lines topic's. Those of `f(x) = …` are found here. */
const isNoDefinition = (thing: Expr) => sidesOf(thing)?.[0].kind !== 'apply';

export function featuresOfFunctions(): Offer[] {
  const both =
    (...names: (keyof typeof TREND_FEATURES)[]) =>
    (thing: Expr) =>
      underNames(
        names.map((name) => ({ name: nameOfWord(w[name]), term: TREND_FEATURES[name](thing) })),
      );
  const { bothIntercepts, ...crossings } = CROSSING_FEATURES;
  return [
    featureTable(w, {
      ...ASYMPTOTE_FEATURES,
      ...TREND_FEATURES,
      xIntercepts: crossings.xIntercepts,
      range: rangeOfFunction,
      course: rangeOfFunction,
      endBehaviour,
      localExtrema: both('localMaxima', 'localMinima'),
      monotony: bothTrends,
      multiplicities: zerosWithMultiplicity,
      possibleRationalZeros,
      differenceQuotient,
      parity,
      criticalPoints,
      inflectionPoints,
      concavity,
      sign: signOfFunction,
      symmetry: (thing: Expr) => symmetry(thing, parity(thing)),
      continuity: (thing: Expr) => continuity(thing, thing),
      extremeValue: extremeOfQuadratic,
    }),
    featureTable(w, { domain: domainOfGraph }, () => true),
    featureTable(w, { yIntercept: crossings.yIntercept, bothIntercepts }, isNoDefinition),
  ];
}

const TRENDS = { rising: TREND_FEATURES.increasing, falling: TREND_FEATURES.decreasing };

const bothTrends = (thing: Expr) =>
  underNames([
    { name: nameOfWord(w.increasing), term: TRENDS.rising(thing) },
    { name: nameOfWord(w.decreasing), term: TRENDS.falling(thing) },
  ]);

function trends(): Parser<(thing: Expr) => Expr> {
  const joined = phrase([common.or, 'and', phrase('and', w.where, w.itIs)]);
  return either<(thing: Expr) => Expr>(
    table(w, TRENDS),
    rule([w.rising, joined, w.falling], () => bothTrends),
    rule([w.concaveUp, joined, w.concaveDown], () => concavity),
  );
}

function rates(): Offer[] {
  const rate = (thing: Expr, ends: [Expr, Expr]) => askValue(averageRate(thing, ...ends));
  const opening = phrase(request, 'the', w.averageRate);
  return [
    slots.asking.add(
      rule([opening, 'of', perhaps(theFunction()), shownThing, endsOfInterval], rate),
      rule(
        [
          request,
          'the',
          table(w, EXTREME_VALUES),
          'of',
          perhaps(theFunction()),
          shownThing,
          closedInterval,
        ],
        (extreme, thing, ends) => askValue(extreme(thing, ...ends)),
      ),
      rule(
        [
          request,
          [phrase(maybe(['the', 'all']), w.intervalsWhere), w.where],
          perhaps(theFunction()),
          shownThing,
          'is',
          trends(),
        ],
        (thing, trend) => askValue(trend(thing)),
      ),
      rule([opening, endsOfInterval], (ends) => rate(THE_GIVEN(), ends)),
      rule(
        [opening, 'of', theFunction(), w.onInterval, w.specified, stop, shownThing, endsOfInterval],
        rate,
      ),
      rule([opening, w.betweenPoints, anyPunctuation, formula, 'and', formula], (from, to) =>
        askValue(slopeBetween(from, to)),
      ),
    ),
  ];
}

const decidingOneToOne = (shown: Expr) => asDefinition(shown) && askValue(isOneToOne(shown));

function classifications(): Offer[] {
  const whether = phrase([common.whether, w.whetherOrNot, w.whetherByAlgebra]);
  const evenOrOdd = [
    phrase([w.even, w.odd], ',', [w.even, w.odd], ',?', common.or, w.neither),
    phrase(w.even, common.or, w.odd),
    phrase(w.odd, common.or, w.even),
  ] as const;
  return [
    ...onExercise(
      either(
        rule([whether, theFunction(), 'is', evenOrOdd], () => applying(parity)),
        rule([whether, theFunction(), 'is', w.rising, common.or, w.falling], () =>
          applying(overallTrend),
        ),
        rule([w.classify, theFunction(), common.asForm, w.rising, common.or, w.falling], () =>
          applying(overallTrend),
        ),
        rule([w.classify, theFunction(), common.asForm, evenOrOdd], () => applying(parity)),
        rule([w.testSymmetry], () => applying(symmetries)),
        rule([whether, theFunction(), 'is', w.inverses], () => applying(areInverses)),
        rule(
          [
            whether,
            whichever,
            w.relation,
            asShown,
            [phrase(w.represents, 'a', w.isFunction), w.representsFunction],
          ],
          () => applying(isAFunction),
        ),
      ),
    ),
    slots.asking.add(
      rule(
        [[whether, common.isIt], perhaps(theFunction()), shownThing, 'is?', evenOrOdd],
        applying(parity),
      ),
      rule(
        [[whether, common.isIt], perhaps(theFunction()), equations, 'is?', w.inverses],
        applying(areInverses),
      ),
    ),
    slots.instruction.add(rule([whether, theFunction(), 'is', w.oneToOne], () => decidingOneToOne)),
    slots.asking.add(
      rule(
        [[whether, common.isIt], perhaps(theFunction()), relationInNotation, 'is?', w.oneToOne],
        decidingOneToOne,
      ),
    ),
    slots.reply.add(
      ...[...PARITIES, w.notEvenOrOdd, ...RELATIONS].map((word) =>
        rule([word], () => findingNamed(symbol(word.name))),
      ),
    ),
  ];
}

function rewritings(): Offer[] {
  const quadratics = phrase(whichever, w.quadratic, asShown);
  const withVertex = (shown: Expr) => inParts(vertexForm(shown), vertexOfGraph(shown));
  const asked = rule([flag('and', asksFor, ['the', 'its'], w.vertex)], (isBoth) =>
    applying(isBoth ? withVertex : vertexForm),
  );
  const inverse = phrase(
    request,
    'the',
    w.inverseOf,
    perhaps(theFunction()),
    perhaps(w.onDomain),
    anyPunctuation,
  );
  return [
    slots.instruction.add(
      rule([common.write, quadratics, common.asForm, w.vertexForm, asked], itself),
    ),
    slots.asking.add(
      rule(
        [
          inverse,
          relationInNotation,
          ',?',
          perhaps(common.suppose),
          either(formula, relationInNotation),
        ],
        (shown, domain) =>
          asDefinition(shown) && isDomainShown(domain)
            ? askValue(restrictedInverse(shown, domain))
            : undefined,
      ),
    ),
    slots.heading.add(
      rule([request, common.or, w.solve, ',', w.assumingOneToOne], () => itself<Clause[]>),
    ),
  ];
}

export const questionsOnFunctions = (): Offer[] => [
  slots.asking.add(evaluations(), shiftQuestion()),
  ...rates(),
  ...classifications(),
  ...rewritings(),
];
