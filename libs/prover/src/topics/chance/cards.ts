// One card from a deck whose size the question gives.

import { binary, type Expr, literal } from '@quaestio/math';
import { askValue, type Clause } from '../../core/clause.js';
import { defineOperation } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { anyPunctuation } from '../../grammar/notation.js';
import { either, type Parser, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { itself, maybe, phrase, repeated, rule } from '../../grammar/rule.js';
import { CHECKED } from '../../steps/checks.js';
import { agree } from '../../values/evaluation.js';
import { scalar } from '../../values/value.js';
import { inEachLanguage, nameOfWord, type Word } from '../../words/word.js';
import { w } from './words.js';

const DECKS = {
  frenchDeck: {
    suits: [w.hearts, w.diamonds, w.clubs, w.spades],
    faces: [w.jack, w.queen, w.king],
    ranks: 13,
  },
  spanishDeck: {
    suits: [w.coinsSuit, w.cupsSuit, w.swordsSuit, w.batonsSuit],
    faces: [w.jack, w.knight, w.king],
    ranks: 10,
  },
};

type Deck = (typeof DECKS)[keyof typeof DECKS];

/** The cards that have one of these suits and one of these ranks, each by its place. */
interface Cards {
  suits: number[];
  ranks: number[];
}

const upTo = (length: number) => Array.from({ length }, (_, place) => place);

function cardsCalled(word: Word, { suits, faces, ranks }: Deck): Cards | undefined {
  const all = { suits: upTo(suits.length), ranks: upTo(ranks) };
  const isColoured = suits.includes(w.hearts);
  if (suits.includes(word)) return { ...all, suits: [suits.indexOf(word)] };
  if (faces.includes(word)) return { ...all, ranks: [faces.indexOf(word) + 1] };
  if (word === w.ace) return { ...all, ranks: [0] };
  if (word === w.faceCard) return { ...all, ranks: [1, 2, 3] };
  if (word === w.redCard && isColoured) return { ...all, suits: [0, 1] };
  return word === w.blackCard && isColoured ? { ...all, suits: [2, 3] } : undefined;
}

const sizeOf = ({ suits, ranks }: Cards) => suits.length * ranks.length;

const overlapOf = (a: Cards, b: Cards): Cards => ({
  suits: a.suits.filter((suit) => b.suits.includes(suit)),
  ranks: a.ranks.filter((rank) => b.ranks.includes(rank)),
});

function chanceOfCard(deck: Deck, names: Word[], [first, second = first]: [Cards, Cards?]): Expr {
  const total = deck.suits.length * deck.ranks;
  const isAmong =
    (card: number) =>
    ({ suits, ranks }: Cards) =>
      suits.includes(card % deck.suits.length) &&
      ranks.includes(Math.floor(card / deck.suits.length));
  const share = (cards: number) => binary(literal(cards), '/', literal(total));
  return defineOperation({
    name: 'probability',
    takes: [],
    solve: () => scalar(share(sizeOf(first) + sizeOf(second) - sizeOf(overlapOf(first, second)))),
    check: (_, { plain }, context) =>
      agree(
        plain,
        share(upTo(total).filter((card) => [first, second].some(isAmong(card))).length),
        context,
      ) && CHECKED.byCounting,
    answer: { reads: 'share' },
    wording: inEachLanguage(
      (language) =>
        `P(${names.map((name) => nameOfWord(name)[language]).join(' ∪ ')}), n = ${total}`,
    ),
  })();
}

export function cardQuestion(): Parser<Clause[]> {
  const { frenchDeck, spanishDeck } = DECKS;
  const kinds = new Set(
    [frenchDeck, spanishDeck].flatMap(({ suits, faces }) => [...suits, ...faces]),
  );
  const names = [...kinds, w.ace, w.faceCard, w.redCard, w.blackCard];
  const name = rule(
    [maybe(['a', 'of']), either(...names.map((word) => rule([word], () => word)))],
    itself,
  );
  const asked = phrase(request, 'the', w.probability, 'of?', 'that?', [w.itIs, w.getting], ':?');
  return rule(
    [
      w.cardDrawn,
      'atRandom?',
      common.from,
      'a',
      table(w, DECKS),
      anyPunctuation,
      asked,
      repeated(name, common.or),
    ],
    (deck, said) => {
      const [first, second, ...others] = said.map((word) => cardsCalled(word, deck));
      const isRead = first && others.length === 0 && (second !== undefined || said.length === 1);
      return isRead ? askValue(chanceOfCard(deck, said, [first, second])) : undefined;
    },
  );
}
