// Lengths, heights, weights and prices that are told, compared and added up.
import { binary, type Expr } from '@quaestio/math';
import { folded } from '../../../values/terms.js';
import { nameOfWord } from '../../../words/word.js';
import { isIndividual } from '../meaning/cast.js';
import { grouped } from '../meaning/ledger.js';
import { doubt, misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { isCash, isLength, isMass, nameOfThing, type Thing } from '../meaning/things.js';
import { agreed, defineClosedFrame, onlyOne } from './closed-frame.js';
import { type Fact, sentence, type Term, type Trait } from './measure-sentences.js';
import { w } from './measure-words.js';

const isAsked = ({ amount }: Fact) => amount !== undefined && !amount.size;
const termsIn = ({ of, than }: Fact): Term[] => [
  ...(of === 'both' ? [] : of),
  ...(than ? [than] : []),
];
const isSeveral = (term: Term) =>
  'what' in term &&
  term.count !== undefined &&
  !(term.count.kind === 'number' && term.count.value.equals(1));

/** The one trait that the story is about, and the unit that it is measured in. */
function scaleOf(facts: readonly Fact[]): { trait: Trait; unit: Thing } {
  const trait =
    agreed(facts.map((one) => (one.trait === 'extent' ? undefined : one.trait))) ?? 'extent';
  const head = agreed(facts.map(({ amount }) => amount?.unit)) ?? '';
  const unit: Thing = { head, isUnit: true, qualities: [] };
  const isOfTrait = trait === 'price' ? isCash : trait === 'weight' ? isMass : isLength;
  const hasExtent = facts.some((one) => one.trait === 'extent');
  if (!isOfTrait(unit) || (hasExtent && !isLength(unit)))
    misfit('a unit does not fit what it measures');
  agreed(facts.map(({ isPast }) => isPast));
  return { trait, unit };
}

/** "The pens" is not one pen, and nor may be "the fish" or "os lápis". */
function requireNumberShown(terms: readonly Term[], { things }: Scene): void {
  const nouns = terms.flatMap((term) => ('what' in term ? term : []));
  for (const { what, isDefinite } of nouns) {
    const alike = nouns.filter(
      (other) => !other.isDefinite && things.areNamedAlike(other.what, what),
    );
    const isSingular = alike.some((other) => !isSeveral(other) && other.what.head === what.head);
    if (
      isDefinite &&
      alike.length > 0 &&
      (!isSingular || /(?:fish|sheep|deer|s)$/.test(what.head ?? ''))
    )
      doubt('whether one thing is meant, or several');
  }
}

function setUp(facts: Fact[], scene: Scene): Sought {
  const { setUp: equations, cast, things, language } = scene;
  const question =
    onlyOne(facts.map((one) => (isAsked(one) ? one : undefined))) ??
    misfit('it asks for no measure');
  const { trait, unit } = scaleOf(facts);
  const terms = facts.flatMap(termsIn);
  requireNumberShown(terms, scene);
  // Goods of one name cost the same and bags weigh the same, but two men need not.
  const isStandard = (term: Term) =>
    trait === 'price' ||
    (trait === 'weight' &&
      'what' in term &&
      things.isContainer({ ...term.what, head: term.what.head ?? '' }));
  const saysEach = (term: Term) =>
    trait === 'weight' &&
    termsIn(question).includes(term) &&
    !facts.some(
      (fact) =>
        fact !== question &&
        termsIn(fact).some((one) => 'what' in one && (one.isDefinite ?? isSeveral(one))),
    );
  if (terms.some((term) => isSeveral(term) && !isStandard(term) && !saysEach(term)))
    doubt('whether they are all alike');

  const sizes = new Map<string, Expr>();
  const nameOf = (term: Term) => {
    if ('who' in term) return cast.resolve(term.who).name;
    const { what, rank, owner, isDefinite } = term;
    const isAlone =
      isDefinite &&
      !terms.some((other) => 'what' in other && !other.isDefinite && other.what.head === what.head);
    const head = isAlone ? (what.head ?? '') : things.spelling(what.head ?? '');
    return [rank, nameOfThing({ ...what, head }), owner && `· ${cast.resolve(owner).name}`]
      .filter(Boolean)
      .join(' ');
  };
  const sizeOf = (term: Term) => {
    const name = nameOf(term);
    const label = `${nameOfWord(w[trait === 'extent' || trait === 'depth' ? 'length' : trait])[language]} (${name})`;
    const size = sizes.get(name) ?? equations.unknown(label, false);
    sizes.set(name, size);
    return 'what' in term && term.count
      ? binary(equations.within(equations.told(term.count), true), '*', size)
      : size;
  };
  // A box of books may hold the book, and a family may include Tom.
  const isSingle = (term: Term) =>
    'who' in term ? isIndividual(cast.resolve(term.who)) : !isSeveral(term) && !term.what.content;
  const sumOf = ({ of, isTotal }: Fact) => {
    if (of === 'both')
      return isTotal && sizes.size === 2 && terms.every(isSingle)
        ? folded('+', [...sizes.values()])
        : doubt('who "they" are');
    if (of.length > 1 && !isTotal && trait !== 'price' && !of.some(isSeveral))
      doubt('whether a number is a total');
    return folded('+', of.map(sizeOf));
  };

  for (const fact of facts.filter((one) => one !== question)) {
    const { amount, than, sign, times } = fact;
    const own = sumOf(fact);
    const size = equations.told(amount?.size ?? times ?? misfit('a number is needed'));
    if (than && fact.of.length > 1 && !fact.isTotal) doubt('what is compared');
    const other = than && sizeOf(than);
    equations.equate(
      own,
      !other ? size : sign ? binary(other, sign, size) : binary(size, '*', other),
    );
  }
  const own = sumOf(question);
  const other = question.than && sizeOf(question.than);
  const value = !other
    ? own
    : question.sign === '-'
      ? binary(other, '-', grouped(own))
      : binary(own, '-', grouped(other));
  return scene.answer(
    { size: 'asked', thing: unit, ...(!question.amount?.unit && { dimension: 'stuff' }) },
    value,
  );
}

export const measures = defineClosedFrame(w, sentence, setUp);
