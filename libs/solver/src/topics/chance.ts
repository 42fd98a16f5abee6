import {
  binary,
  call,
  childrenOf,
  type Expr,
  type ExprOf,
  fail,
  isEqual,
  exact,
  literal,
  type Rational,
  rational,
  spend,
} from '@quaestio/verifier/internal';
import { saidOf } from '../reading/grammar/predicates.js';
import { folded } from './arithmetic.js';
import { argument, type Context, nameOf, type Resolver, smallNumber } from './context.js';
import { holds } from './truth.js';
import { checked } from './values.js';

type Tally = Map<string, number>;

function tallyOf(node: ExprOf<'call'>): Tally {
  const entries = node.args
    .map(childrenOf)
    .map(([label, times]): [string, number] => [
      label ? nameOf(label) : '',
      times ? smallNumber(times) : 0,
    ]);
  const tally = new Map(entries);
  return tally.size === entries.length
    ? tally
    : fail('unsupported', 'a kind of item is listed twice');
}

const total = (tally: Tally) => [...tally.values()].reduce((sum, times) => sum + times, 0);

/** How many distinct orders the items of a tally have. */
function orders(tally: Tally): Expr {
  const repeats = [...tally.values()]
    .filter((times) => times > 1)
    .map((times) => call('factorial', literal(times)));
  return binary(call('factorial', literal(total(tally))), '/', folded('*', repeats));
}

/** The one statement of each kind about the experiment. */
function settingOf(experiments: Expr[]): Map<string, ExprOf<'call'>> {
  const facts = experiments.flatMap(childrenOf).filter((fact) => fact.kind === 'call');
  const setting = new Map(facts.map((fact) => [fact.name, fact]));
  return setting.size === facts.length
    ? setting
    : fail('unsupported', 'the question has more than one experiment');
}

const resolveProbability: Resolver = (node, context) => {
  const [event, ...experiments] = node.args;
  const setting = settingOf(experiments);
  if (event?.kind !== 'call') return fail('notation', 'an event is needed');
  const [urn, dice, coins] = [setting.get('urn'), setting.get('dice'), setting.get('coins')];
  const outcome =
    urn && !dice && !coins
      ? drawing(event, tallyOf(urn), setting)
      : setting.size === 1
        ? throwing(event, dice, coins, context)
        : undefined;
  if (!outcome) return fail('notation', 'the event does not belong to the experiment');
  if (!isEqual(checked(outcome.formula, context), exact(outcome.counted)))
    fail('unsupported', 'two ways of counting disagree');
  context.working.check('checkedByCounting');
  return outcome.formula;
};

interface Outcome {
  formula: Expr;
  /** The same probability from walking through the cases. */
  counted: Rational;
}

function drawing(
  event: ExprOf<'call'>,
  urn: Tally,
  setting: Map<string, ExprOf<'call'>>,
): Outcome | undefined {
  const sequence = event.name === 'inOrder' ? event.args.map(nameOf) : undefined;
  if (!sequence && event.name !== 'inAnyOrder') return undefined;
  const wanted = sequence
    ? new Map(sequence.map((label) => [label, sequence.filter((other) => other === label).length]))
    : tallyOf(event);
  const stated = (name: string) => setting.get(name)?.args.map(smallNumber)[0];
  const [draws, size, replaces] = [total(wanted), total(urn), stated('replacing')];
  if ((stated('draws') ?? draws) !== draws || [...wanted.keys()].some((label) => !urn.has(label))) {
    fail('unsupported', 'the event does not say what every draw is');
  }
  if (draws > 1 && replaces === undefined)
    fail('unsupported', 'the question does not say whether items are put back');
  if (draws > 12 || (!replaces && draws > size)) fail('unsupported', 'there are too many draws');

  const ways = (available: number, taken: number) =>
    replaces
      ? binary(literal(available), '^', literal(taken))
      : call('arrangements', literal(available), literal(taken));
  const favourable = [...wanted].map(([label, times]) => ways(urn.get(label) ?? 0, times));
  const formula = binary(
    folded('*', sequence ? favourable : [orders(wanted), ...favourable]),
    '/',
    ways(size, draws),
  );

  const walk = (left: Tally, needed: Tally, drawn: number): Rational => {
    spend(20);
    if (drawn === draws) return rational(1);
    const labels = [...needed.keys()].filter(
      (label) => needed.get(label) && left.get(label) && (!sequence || sequence[drawn] === label),
    );
    const less = (tally: Tally, label: string) =>
      new Map(tally).set(label, (tally.get(label) ?? 0) - 1);
    return labels.reduce((sum, label) => {
      const rest = walk(replaces ? left : less(left, label), less(needed, label), drawn + 1);
      return sum.add(rational(left.get(label) ?? 0, total(left)).mul(rest));
    }, rational(0));
  };
  return { formula, counted: walk(urn, wanted, 0) };
}

function throwing(
  event: ExprOf<'call'>,
  dice: ExprOf<'call'> | undefined,
  coins: ExprOf<'call'> | undefined,
  context: Context,
): Outcome | undefined {
  const thrown = dice ?? coins;
  const throws = thrown ? smallNumber(argument(thrown, 0)) : 0;
  const isOfDice =
    dice && (event.name === 'total' ? throws > 1 : event.name === 'score' && throws === 1);
  if (!isOfDice && !(coins && event.name === 'faces')) return undefined;
  const condition = argument(event, isOfDice ? 0 : 1);
  const isVague =
    !isOfDice &&
    smallNumber(argument(event, 2)) === 0 &&
    smallNumber(childrenOf(condition)[1] ?? condition) !== throws;
  if (isVague) fail('unsupported', 'the count may be meant exactly or at least');

  const faces = isOfDice ? [1, 2, 3, 4, 5, 6] : [0, 1];
  spend(faces.length ** throws);
  let scores = [0];
  let weights = new Map([[0, rational(1)]]);
  for (let made = 0; made < throws; made++) {
    scores = scores.flatMap((score) => faces.map((face) => score + face));
    const next = new Map<number, Rational>();
    for (const [score, weight] of weights) {
      for (const face of faces)
        next.set(score + face, weight.div(faces.length).add(next.get(score + face) ?? 0));
    }
    weights = next;
  }
  const wins = context.working.quietly(() =>
    [...weights.keys()].filter(
      (score) =>
        holds(saidOf(condition, literal(score)), context) ??
        fail('unsupported', 'the event has an unknown'),
    ),
  );
  return {
    formula: binary(
      literal(scores.filter((score) => wins.includes(score)).length),
      '/',
      literal(scores.length),
    ),
    counted: wins.reduce((sum, score) => sum.add(weights.get(score) ?? 0), rational(0)),
  };
}

export const CHANCE_RESOLVERS: Record<string, Resolver> = {
  probability: resolveProbability,
  anagrams: (node) => orders(tallyOf(node)),
};
