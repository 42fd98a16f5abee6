// Clauses that say in other words what a frame knows.
import type { Piece } from '../syntax/clauses.js';
import { marking, merged, type Said } from '../syntax/slots.js';
import { hasVerb } from './coordination.js';

type Paraphrase = (said: Said) => Said | undefined;

/** "Ann was given 3" is "Ann got 3". */
const received: Paraphrase = ({ agent, ...said }) =>
  said.verb === 'give' &&
  said.isPassive &&
  said.subject?.length === 1 &&
  !said.from &&
  (said.amount ?? said.lead)
    ? { ...said, verb: 'get', isPassive: false, ...(agent && { from: agent }) }
    : undefined;

/** The "it" of "it costs $2 for each pen" is nothing. */
const priced: Paraphrase = ({ subject: [who, ...others] = [], ...said }) =>
  said.verb === 'cost' &&
  said.per &&
  others.length === 0 &&
  who?.kind === 'pronoun' &&
  who.pronoun === 'it'
    ? said
    : undefined;

/** "A bus can carry 40" is "a bus can hold 40". */
const carried: Paraphrase = (said) =>
  said.verb === 'carry' && said.marks?.includes('can') && !said.subject
    ? { ...said, verb: 'contain' }
    : undefined;

/** "It takes 2 eggs to make a cake" is "2 eggs are needed to make a cake". */
const needed: Paraphrase = ({ item, amount, scope, ...said }) => {
  const isOfSupply =
    scope?.noun !== undefined && (!scope.noun.isUnit || scope.noun.content !== undefined);
  if (!['make', 'bake'].includes(said.verb) || !said.marks?.includes('takes') || !isOfSupply)
    return undefined;
  const use = item ? { labels: [{ class: 'item', name: item.name }] } : { scope: amount };
  const sum = scope.size === 'asked' ? { lead: scope } : { amount: scope };
  return merged<Said>({ ...said, verb: 'need', ...sum, ...use }, marking('purpose'));
};

/** Whoever charges so much for each job earns it. */
const charged: Paraphrase = (said) =>
  said.verb === 'charge' && said.per ? { ...said, verb: 'earn' } : undefined;

/** "He buys 3 tomorrow" is "he will buy 3". */
const foretold: Paraphrase = (said) =>
  said.labels?.some(
    ({ class: kind, name }) => !kind.startsWith('nth') && /^(?:tomorrow|amanh|next )/.test(name),
  )
    ? { ...said, tense: 'future' }
    : undefined;

const PARAPHRASES = [foretold, received, charged, priced, carried, needed];

export function inPlainWords(piece: Piece, index: number, all: readonly Piece[]): Piece {
  const { said } = piece;
  if (!hasVerb(said)) return piece;
  // "After buying 5, Kim has 12".
  const named = all[index + 1]?.said.subject;
  if (
    index === 0 &&
    said.form === 'gerund' &&
    said.marks?.includes('after') &&
    !said.subject &&
    named
  )
    return { ...piece, said: { ...said, subject: named } };
  return {
    ...piece,
    said: PARAPHRASES.reduce((sofar, paraphrase) => paraphrase(sofar) ?? sofar, said),
  };
}
