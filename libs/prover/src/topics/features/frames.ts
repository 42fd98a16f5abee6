// How books ask for one or more features of a thing that they show.

import { childrenOf, contains, type Expr, fail, mapChildren, print } from '@quaestio/math';
import { askValue, type Clause, type Goal, wanted } from '../../core/clause.js';
import { applies, defineMention } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { DIRECTION_WORDS } from '../../grammar/direction-words.js';
import { LABEL_WORDS } from '../../grammar/label-words.js';
import { anyPunctuation, formula } from '../../grammar/notation.js';
import { either, lookUp, optional, type Parser, shared } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import {
  flag,
  itself,
  maybe,
  perhaps,
  phrase,
  type Phrase,
  repeated,
  rule,
} from '../../grammar/rule.js';
import { type Feature, type Offer, slots } from '../../grammar/slots.js';
import { equations } from '../../grammar/statements.js';
import { allOf, nameOf } from '../../values/terms.js';
import { inEachLanguage, nameOfWord, type Word, type Worded } from '../../words/word.js';
import { underNames } from './named-parts.js';
import { w } from './words.js';

/** What the question gives elsewhere, when it asks only for "the foci". */
export const THE_GIVEN = defineMention('theGiven', 'the question does not say what it asks about');

export const asksFor: Phrase = { parse: shared(() => phrase([request, w.state]).parse) };

/** "each of the following", before a noun. */
export const whichever: Phrase = {
  parse: shared(() => phrase(maybe(['this', 'each', 'a']), 'the?', 'following?').parse),
};

/** "given", "below", after a noun. */
export const asShown: Phrase = {
  parse: shared(() => phrase('following?', { parse: optional(lookUp(w.provided)) }).parse),
};

export const ifAny: Phrase = {
  parse: shared(() =>
    optional(phrase([phrase(',?', w.ifAny, ',?'), phrase('(', w.ifAny, ')')]).parse),
  ),
};

export const listJoint = (): Phrase =>
  phrase([',', 'and', phrase(',', 'and'), phrase(',?', w.asWellAs)]);

/** The features that have coordinates or an equation. "The equation of the major axis" is not its length. */
const PLACES =
  /cent(?:er|re)|vert(?:ex|ices)|^foc(?:us|i)|directrix|symmetry|asymptote|intercept|midline|local|point/;

export const features: Parser<Feature[]> = shared(() => {
  const one = rule(
    [[maybe(['the', 'its', 'all']), w.any], flag(w.spelledOut), slots.feature, ifAny],
    (isSpelledOut, feature) =>
      isSpelledOut && !PLACES.test(feature.name.en) ? undefined : feature,
  );
  return repeated(one, [listJoint(), phrase(',?', 'and', asksFor)]);
});

type Marking = (thing: Expr) => Expr;

/** "the graph of each ellipse". */
const owner: Parser<Marking> = shared(() => {
  const name = either<Marking>(
    slots.featureOwner,
    rule([[LABEL_WORDS.aFunction, w.someEquation]], (): Marking => itself),
  );
  const graph = { parse: optional(phrase('the?', w.graphOf).parse) };
  return rule([graph, whichever, name, asShown], itself);
});

/** A thing in notation: an equation, a formula, or several of them. */
export const shownThing: Parser<Expr> = shared(() =>
  either(
    rule([formula], (shown) => (/^[fgh]$/.test(nameOf(shown)) ? THE_GIVEN(shown) : shown)),
    equations,
  ),
);

export const allFeatures = (all: Feature[], thing: Expr): Expr =>
  underNames(all.map(({ name, of }) => ({ name, term: of(thing) })));

function askingOf(all: Feature[], thing: Expr, mark: Marking = itself): Clause[] | undefined {
  if (all.every(({ isLeftFor }) => isLeftFor?.(thing))) return undefined;
  return askValue(allFeatures(all, mark(thing)));
}

/** An instruction whose exercise follows it, or was given before it. */
export function onExercise(words: Parser<(thing: Expr) => Clause[] | undefined>): Offer[] {
  const task = shared(() => words);
  return [slots.instruction.add(task), slots.asking.add(rule([task], (take) => take(THE_GIVEN())))];
}

/** The usual task: the value of one operation on the exercise. */
export const applying =
  (operation: (thing: Expr) => Expr, ...more: Clause[]) =>
  (thing: Expr): Clause[] => [...askValue(operation(thing)), ...more];

export function featureFrames(): Offer[] {
  const belonging = phrase(['of', 'in', w.forThing]);
  const asking = (all: Feature[], mark: Marking | undefined) => (thing: Expr) =>
    askingOf(all, thing, mark);
  const introduced = [
    maybe(':'),
    common.definedBy,
    phrase(common.with, 'the?', 'equation'),
  ] as const;
  const marked = either(
    rule(
      [owner, perhaps(w.representing, whichever, LABEL_WORDS.aFunction), introduced, shownThing],
      (mark, thing): [Expr, Marking] => [thing, mark],
    ),
    rule([perhaps(phrase('the?', w.graphOf)), shownThing], (thing): [Expr, Marking] => [
      thing,
      itself,
    ]),
  );
  return [
    ...onExercise(
      either(
        rule([asksFor, features, optional(rule([belonging, owner], itself))], asking),
        rule(
          [
            [DIRECTION_WORDS.graph, w.draw],
            perhaps(w.wholePeriods),
            owner,
            anyPunctuation,
            [phrase('then?', asksFor), w.marking],
            features,
          ],
          (mark, all) => (thing: Expr) => [
            ...askValue(allFeatures(all, mark(thing))),
            wanted({ graph: true }),
          ],
        ),
        rule(
          [[common.suppose, common.use], owner, [',', common.inOrderTo], asksFor, features],
          (mark, all) => asking(all, mark),
        ),
      ),
    ),
    slots.asking.add(
      rule([asksFor, features, belonging, marked], (all, thing) => askingOf(all, ...thing)),
      rule([common.suppose, marked, anyPunctuation, asksFor, features], (thing, all) =>
        askingOf(all, ...thing),
      ),
    ),
  ];
}

/** Puts the givens where the question pointed at them. */
export function withGivenInPlace(goal: Goal): Goal | undefined {
  const { subject, facts } = goal;
  if (!contains(subject, (node) => applies(node, THE_GIVEN))) return undefined;
  // Unless it is given in notation, the words were part of some other reading.
  const isInWords = (fact: Expr) => contains(fact, ({ kind }) => kind === 'operation');
  if (facts.length === 0 || facts.some(isInWords))
    fail('notation', 'the text does not show what it asks about');
  const replace = (node: Expr): Expr => {
    if (!applies(node, THE_GIVEN)) return mapChildren(node, replace);
    const [name] = childrenOf(node);
    const isDefined = !name || print(allOf(facts)).startsWith(`${nameOf(name)}(`);
    return isDefined ? allOf(facts) : fail('notation', 'the function is not the one that is given');
  };
  return { ...goal, subject: replace(subject), facts: [] };
}

/** "foci ({0})". */
export const featureWording = (word: Word): Worded =>
  inEachLanguage((language) => `${nameOfWord(word)[language]} ({0})`);

/** Features by their words, each named in the answer by the first way to say it. */
export function featureTable<Name extends string>(
  words: Record<NoInfer<Name>, Word>,
  operations: Record<Name, (thing: Expr) => Expr>,
  isLeftFor?: Feature['isLeftFor'],
): Offer {
  const rules = Object.entries<(thing: Expr) => Expr>(operations).map(([name, of]) => {
    const word = words[name as Name];
    return rule([word], (): Feature => ({
      name: nameOfWord(word),
      of,
      isLeftFor,
    }));
  });
  return slots.feature.add(...rules);
}
