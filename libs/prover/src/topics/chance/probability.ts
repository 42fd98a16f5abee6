import {
  asInteger,
  binary,
  call,
  exact,
  type Expr,
  fail,
  literal,
  rational,
  type Rational,
  spend,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { defineOperation } from '../../core/operation.js';
import { meeting, unevaluated } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { agree } from '../../values/evaluation.js';
import { folded } from '../../values/terms.js';
import { scalar } from '../../values/value.js';
import type { Worded } from '../../words/word.js';
import { ordersOf, type Tally, tallyOfLetters, totalOf } from './counting.js';

/** What the question says is drawn or thrown. Each part is said at most once. */
export interface Experiment {
  urn?: Tally;
  draws?: number;
  replaces?: boolean;
  dice?: number;
  coins?: number;
}

export type Outcome =
  | { kind: 'inOrder'; labels: string[] }
  | { kind: 'inAnyOrder'; tally: Tally }
  /** The score of one die, the total of several, or the number of heads or tails: a condition on `IT`. */
  | { kind: 'score' | 'total' | 'faces'; condition: Expr };

const MAX_DRAWS = 12;

export function together(parts: Experiment[]): Experiment | undefined {
  const whole = parts.reduce((all, part) => ({ ...all, ...part }), {});
  return Object.keys(whole).length === parts.flatMap((part) => Object.keys(part)).length
    ? whole
    : undefined;
}

const tallyText = (tally: Tally) => tally.map(([label, times]) => `${times} × ${label}`).join(', ');

/** The chance of an outcome, or nothing if it is no outcome of this experiment. */
export function probabilityOf(outcome: Outcome, experiment: Experiment): Expr | undefined {
  const { urn, dice, coins } = experiment;
  if ('condition' in outcome) {
    const throws = outcome.kind === 'faces' ? coins : dice;
    const fits =
      throws &&
      Object.keys(experiment).length === 1 &&
      (outcome.kind === 'faces' || (outcome.kind === 'total') === throws > 1);
    return fits
      ? thrown(throws, outcome.kind === 'faces' ? [0, 1] : [1, 2, 3, 4, 5, 6])(outcome.condition)
      : undefined;
  }
  return urn && !dice && !coins ? drawn(outcome, urn, experiment)() : undefined;
}

function thrown(throws: number, faces: number[]) {
  const winning = (condition: Expr, context: Context) => {
    const scores = Array.from({ length: throws * Math.max(...faces) + 1 }, (_, score) =>
      exact(score),
    );
    return meeting(condition, scores, context).map((score) => Number(asInteger(score)));
  };
  const things: Worded =
    faces.length === 2
      ? { en: 'coins', pt: 'moedas', es: 'monedas' }
      : { en: 'dice', pt: 'dados', es: 'dados' };
  return defineOperation({
    name: 'probability',
    takes: [unevaluated],
    solve([condition], context) {
      spend(faces.length ** throws);
      let scores = [0];
      for (let made = 0; made < throws; made++)
        scores = scores.flatMap((score) => faces.map((face) => score + face));
      const wins = winning(condition, context);
      return scalar(
        binary(
          literal(scores.filter((score) => wins.includes(score)).length),
          '/',
          literal(scores.length),
        ),
      );
    },
    check([condition], { plain }, context) {
      let weights = new Map([[0, rational(1)]]);
      for (let made = 0; made < throws; made++) {
        const next = new Map<number, Rational>();
        for (const [score, weight] of weights) {
          for (const face of faces)
            next.set(score + face, weight.div(faces.length).add(next.get(score + face) ?? 0));
        }
        weights = next;
      }
      const chance = winning(condition, context).reduce(
        (sum, score) => sum.add(weights.get(score) ?? 0),
        rational(0),
      );
      return agree(plain, literal(chance), context) && CHECKED.byCounting;
    },
    answer: { reads: 'share' },
    wording: {
      en: `the probability of a total n with {0}, for ${throws} × ${things.en}`,
      pt: `a probabilidade de um total n com {0}, em ${throws} × ${things.pt}`,
      es: `la probabilidad de un total n con {0}, en ${throws} × ${things.es}`,
    },
  });
}

function drawn(
  outcome: Outcome & { kind: 'inOrder' | 'inAnyOrder' },
  urn: Tally,
  { draws: stated, replaces }: Experiment,
) {
  const sequence = outcome.kind === 'inOrder' ? outcome.labels : undefined;
  const sought =
    outcome.kind === 'inOrder' ? tallyOfLetters(outcome.labels.join('')) : outcome.tally;
  const [draws, size, stock] = [totalOf(sought), totalOf(urn), new Map(urn)];
  const ways = (available: number, taken: number) =>
    replaces
      ? binary(literal(available), '^', literal(taken))
      : call('arrangements', literal(available), literal(taken));

  const walk = (left: Map<string, number>, needed: Map<string, number>, made: number): Rational => {
    spend(20);
    if (made === draws) return rational(1);
    const less = (tally: Map<string, number>, label: string) =>
      new Map(tally).set(label, (tally.get(label) ?? 0) - 1);
    const labels = [...needed.keys()].filter(
      (label) => needed.get(label) && left.get(label) && (!sequence || sequence[made] === label),
    );
    return labels.reduce((sum, label) => {
      const rest = walk(replaces ? left : less(left, label), less(needed, label), made + 1);
      return sum.add(rational(left.get(label) ?? 0, totalOf([...left])).mul(rest));
    }, rational(0));
  };

  const event = sequence ? sequence.join(' → ') : tallyText(sought);
  const back = (yes: string, no: string) =>
    replaces === undefined ? '' : `, ${replaces ? yes : no}`;
  return defineOperation({
    name: 'probability',
    takes: [],
    solve() {
      if (stock.size < urn.length || new Map(sought).size < sought.length)
        fail('unsupported', 'a kind of item is listed twice');
      if ((stated ?? draws) !== draws || sought.some(([label]) => !stock.has(label)))
        fail('unsupported', 'the event does not say what every draw is');
      if (draws > 1 && replaces === undefined)
        fail('unsupported', 'the question does not say whether items are put back');
      if (draws > MAX_DRAWS || (!replaces && draws > size))
        fail('unsupported', 'there are too many draws');
      const favourable = sought.map(([label, times]) => ways(stock.get(label) ?? 0, times));
      return scalar(
        binary(
          folded('*', sequence ? favourable : [ordersOf(sought), ...favourable]),
          '/',
          ways(size, draws),
        ),
      );
    },
    check: (_, { plain }, context) =>
      agree(plain, literal(walk(stock, new Map(sought), 0)), context) && CHECKED.byCounting,
    answer: { reads: 'share' },
    wording: {
      en: `the probability of ${event} from ${tallyText(urn)}${back('with replacement', 'without replacement')}`,
      pt: `a probabilidade de ${event} entre ${tallyText(urn)}${back('com reposição', 'sem reposição')}`,
      es: `la probabilidad de ${event} entre ${tallyText(urn)}${back('con reposición', 'sin reposición')}`,
    },
  });
}
