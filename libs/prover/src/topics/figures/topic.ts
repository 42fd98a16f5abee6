import { type Expr, itemAt, literal, relation, symbol } from '@quaestio/math';
import { askValue, type Clause, inParts, wanted } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { items } from '../../grammar/lists.js';
import { count } from '../../grammar/numbers.js';
import {
  either,
  fitOf,
  fitting,
  keeping,
  lookUp,
  optional,
  type Parser,
  shared,
  table,
} from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { itself, maybe, perhaps, phrase, repeated, rule } from '../../grammar/rule.js';
import { type Heading, type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { inEachLanguage, nameOfWord, type Word, type Worded } from '../../words/word.js';
import { aFigure, measureOf, withFigureAsFacts } from './one-figure.js';
import { interiorAngleSum } from './operations.js';
import { SHAPES } from './shapes.js';
import { w } from './words.js';

const { term } = slots;

const MEASURES = {
  area: 'area',
  surfaceArea: 'surface',
  perimeter: 'perimeter',
  volume: 'volume',
  length: 'length',
  width: 'width',
  height: 'height',
  base: 'base',
  longerBase: 'longerBase',
  shorterBase: 'shorterBase',
  bases: 'bases',
  side: 'side',
  radius: 'radius',
  diameter: 'diameter',
  diagonal: 'diagonal',
  hypotenuse: 'hypotenuse',
  leg: 'leg',
  otherLeg: 'otherLeg',
} as const;

const measureName = table(w, MEASURES);
const geometricName = table(
  w,
  Object.fromEntries(Object.keys(SHAPES).map((name) => [name, name])) as Record<
    keyof typeof SHAPES,
    string
  >,
);

/** A thing by the last word of its name. */
const thingNamed = (word: Word): Parser<string> =>
  fitting(
    (opening) => fitOf(lookUp(word), opening),
    (input, start) =>
      lookUp(word)(input, start).map(({ end }) => ({
        value: input.tokens[end - 1]?.text.toLowerCase() ?? '',
        end,
      })),
  );

const anyThing = shared(() => either(thingNamed(w.flatThing), thingNamed(w.oblongThing)));

/** "rectangle", "rectangular garden", "poster": its kind, then the thing that it is, if that is said. */
const shapeName: Parser<string> = shared(() => {
  const shaped = table(w, {
    rectangular: 'rectangle',
    triangular: 'triangle',
    circular: 'circle',
    squareShaped: 'square',
  });
  return either<string>(
    geometricName,
    rule([shaped, anyThing], (kind, thing) => `${kind} ${thing}`),
    rule([anyThing, shaped], (thing, kind) => `${kind} ${thing}`),
    rule([thingNamed(w.oblongThing)], (thing) => `rectangle ${thing}`),
  );
});

const figure = (kind: string, facts: Expr[]) => aFigure(symbol(kind), ...facts);
const equal = (name: string, value: Expr) => relation(symbol(name), '=', value);
const numbered = (name: string, values: Expr[]) =>
  values.map((value, index) => equal(`${name}${index + 1}`, value));

/** "radius 3", "9 cm long", "catetos que medem 5 e 12". Several values number their names: leg1, leg2. */
const measure: Parser<Expr[]> = shared(() => {
  const named = rule(
    [maybe(['the', 'a', 'its']), measureName, [maybe(['is', '=', ':']), common.measuring]],
    itself,
  );
  return either(
    rule([named, term], (name, value) => [equal(name, value)]),
    rule([named, either(items, repeated(term, common.by))], (name, values) =>
      values.length > 1 ? numbered(name, values) : undefined,
    ),
    rule([term, maybe(['of', 'in']), measureName], (value, name) => [equal(name, value)]),
    rule([term, common.by, repeated(term, common.by)], (first, rest) =>
      numbered('side', [first, ...rest]),
    ),
  );
});

const describedFigure: Parser<Expr> = shared(() => {
  const measures = repeated(measure, [
    ',',
    'and',
    common.by,
    phrase('and', common.whose),
    phrase(',', 'and'),
    common.with,
  ]);
  const described = rule(
    [
      ',?',
      [common.with, common.whose, common.measuring, 'is', phrase('that', 'is'), w.was, w.had],
      measures,
    ],
    (all) => all.flat(),
  );
  const determiner = maybe(['a', 'this', 'its']);
  return either(
    rule([determiner, shapeName, optional(described)], (kind, facts) => figure(kind, facts ?? [])),
    rule([maybe(['this', 'its']), thingNamed(w.flatThing), optional(described)], (thing, facts) =>
      figure(` ${thing}`, facts ?? []),
    ),
    rule([determiner, measure, shapeName], (facts, kind) =>
      facts.length > 1 ? figure(kind, facts) : undefined,
    ),
  );
});

/** A polygon, as its number of sides. */
const sideCount = () =>
  either<number>(
    table(w, {
      triangle: 3,
      quadrilateral: 4,
      pentagon: 5,
      hexagon: 6,
      heptagon: 7,
      octagon: 8,
      decagon: 10,
    }),
    rule([w.polygon, common.with, count, w.side], (sides) => (sides > 2 ? sides : undefined)),
  );

/** Asks for measures of a figure, whose own description is given once. */
function asking(names: readonly string[], whose = figure('', [])): Clause[] {
  const parts = names.map((name, index) =>
    measureOf(symbol(name), index === 0 ? whose : figure('', [])),
  );
  return askValue(parts.length > 1 ? inParts(...parts) : itemAt(parts, 0));
}

function grammar(): Offer[] {
  // "The dimensions" are given as sides, but asked for as a length and a width.
  const oneMeasure = keeping(measureName, (input, start) =>
    input.phrasesAt(start).every(({ word }) => word !== w.dimensions),
  );
  const owner = rule([['of', 'in', common.inA], describedFigure], itself);
  return [
    slots.thing.add(describedFigure),
    slots.detail.add(
      rule([perhaps(w.itIs), repeated(measure, 'and')], (all) => figure('', all.flat())),
      rule(
        ['the', measureName, 'of', 'a', shapeName, ['is', common.measuring], items],
        (name, kind, values) => figure(kind, numbered(name, values)),
      ),
    ),
    slots.noun.add(
      rule(
        [either(oneMeasure, rule([w.sizeOf, 'the?', measureName], itself)), optional(owner)],
        (name, whose) => measureOf(symbol(name), whose ?? figure('', [])),
      ),
      rule([w.interiorAngleSum, ['of', 'in'], 'a?', sideCount()], (sides) =>
        interiorAngleSum(literal(sides)),
      ),
    ),
    slots.heading.add(rule([w.byProperties], (): Heading => itself)),
    slots.asking.add(
      rule([w.how, measureName, w.isIt], (name) => asking([name])),
      rule([w.howLongIsSide, optional(owner)], (whose) => asking(['side'], whose)),
      rule(
        [
          request,
          maybe(['the', 'its']),
          measureName,
          'and',
          maybe(['the', 'its']),
          measureName,
          optional(owner),
        ],
        (first, second, whose) => (first === second ? undefined : asking([first, second], whose)),
      ),
      rule([request, 'the', anyThing, w.possessive, measureName], (thing, name) =>
        asking([name], figure(` ${thing}`, [])),
      ),
      rule([request, ['the', 'its'], w.dimensions, optional(owner)], (whose) =>
        asking(['length', 'width'], whose),
      ),
      rule([request, 'the', measureName, ',', slots.form, ',', owner], (name, how, whose) => [
        ...askValue(measureOf(symbol(name), whose)),
        wanted(how),
      ]),
    ),
  ];
}

/** Each measure by its name in words, alone and numbered: "leg", "leg1". */
const glossary = Object.fromEntries(
  Object.entries(MEASURES).flatMap(([key, name]) => {
    const words = nameOfWord(w[key as keyof typeof MEASURES]);
    return ['', '1', '2', '3'].map((position) => [
      name + position,
      inEachLanguage((language) => words[language] + position),
    ]);
  }),
) as Record<string, Worded>;

export const figuresTopic: Topic = { words: w, grammar, prepare: withFigureAsFacts, glossary };
