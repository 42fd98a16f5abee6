import { isMoney } from '../syntax/adjuncts.js';
import { merged, type Said, type Slots } from '../syntax/slots.js';
import type { Noun } from '../syntax/amounts.js';
import type { Piece } from '../syntax/clauses.js';
import type { Mention } from '../syntax/parties.js';
import { doubt, misfit } from './refusals.js';
import type { Things } from './things.js';

export const hasVerb = (said: Piece['said']): said is Said => 'verb' in said;

/** Gives each amount of "bought 3 apples and 2 pears" and of "3 cats and 2 dogs are…" a clause of its own. */
export function withOneAmountEach(pieces: readonly Piece[]): Piece[] {
  const runs: [Piece, ...Piece[]][] = [];
  for (const piece of pieces) {
    const isGapped = !hasVerb(piece.said) && !piece.said.subject;
    if (isGapped) runs.at(-1)?.push(piece);
    else runs.push([piece]);
  }
  return runs.flatMap(([first, ...gaps]) =>
    gaps.length > 0 ? filledIn(first, gaps) : eachSubject(first),
  );
}

function eachSubject({ said, isJoined }: Piece): Piece[] {
  const { counted = [], subject = [], marks = [] } = said;
  // "Ann and Tom each have 5".
  if (subject.length > 1 && marks.includes('apiece') && said.amount && !said.price && !said.scope) {
    const ofOne = { ...said, marks: marks.filter((mark) => mark !== 'apiece') };
    if (marks.includes('total')) misfit('it is said of each, and of all');
    return subject.map((one, index) => ({
      said: { ...ofOne, subject: [one] },
      isJoined: isJoined || index > 0,
    }));
  }
  if (counted.length < 2) return [{ said, isJoined }];
  if (said.amount ?? said.lead) misfit('it has two subjects that are counted');
  return counted.map((one, index) => ({
    said: { ...said, counted: [one] },
    isJoined: isJoined || index > 0,
  }));
}

/** What stands before the first amount is said of each, and so is what follows only the last. */
function filledIn({ said, isJoined }: Piece, gaps: readonly Piece[]): Piece[] {
  if (!hasVerb(said) || said.counted || said.lead || !(said.amount ?? said.item))
    return misfit('an amount has no verb');
  const { verb, tense, form, isPassive, opening, bare } = said;
  // "A shop has 3 cats and 2 dogs" is about one shop.
  const again = (mention: Mention): Mention =>
    mention.kind === 'pronoun' ? mention : { ...mention, isIndefinite: undefined };
  const known = {
    ...(opening.subject && { subject: opening.subject.map(again) }),
    ...(opening.at && { at: again(opening.at) }),
  };
  const shared: Said = {
    ...opening,
    ...known,
    verb,
    tense,
    form,
    isPassive,
    opening,
    ...(bare && { bare }),
  };
  const all = [
    said,
    ...gaps.map((gap) => merged(shared, gap.said) ?? misfit('an amount has no verb')),
  ];
  const { at, from, to, labels, per, marks = [] }: Slots = gaps.at(-1)?.said ?? {};
  const mayBeOfAll =
    (per !== undefined && all.some((one) => !one.per)) ||
    marks.some((mark) => !['apiece', 'inside', 'priced'].includes(mark));
  if (mayBeOfAll) doubt('which amounts its last words are about');
  return all.map((one, index) => ({
    said: {
      ...(at && { at: index > 0 ? again(at) : at }),
      ...(from && { from }),
      ...(to && { to }),
      ...(labels && { labels }),
      ...one,
      ...(at && one.at === at && { at: again(at) }),
    },
    isJoined: isJoined || index > 0,
  }));
}

/** "Ann has 4 bags with 6 apples in each" says that she has 4 bags, and that each has 6 apples. */
export function withContentsApart(piece: Piece, things: Things): Piece[] {
  const { contents, ...said } = piece.said;
  if (!contents) return [piece];
  // "Into 5 vases, with the same number in each vase".
  if (contents.amount.size === 'same' && !contents.amount.noun && said.scope?.noun) {
    if (!things.areNamedAlike(said.scope.noun, contents.of ?? said.scope.noun))
      misfit('"each" follows no group');
    return [
      {
        ...piece,
        said: { ...said, marks: [...new Set([...(said.marks ?? []), 'equally' as const])] },
      },
    ];
  }
  const group = (said.amount ?? said.counted?.[0])?.noun;
  const isOfGroup = group && things.areNamedAlike(group, contents.of ?? group);
  if (!group || !isOfGroup || isMoney(contents.amount)) return misfit('"each" follows no group');
  // "3 pages of 5 books" are not pages that hold books.
  const holds = (what: Noun | undefined) =>
    things.isContainer({ head: what?.head ?? '', qualities: [] });
  if (contents.isAfterOf && (!holds(group) || holds(contents.amount.noun)))
    doubt('what is in the groups');
  const slots: Slots = { per: group, amount: contents.amount, marks: ['ofThose'] };
  const each: Said = {
    ...slots,
    verb: 'contain',
    tense: 'present',
    form: 'present',
    isPassive: false,
    opening: slots,
  };
  return [
    { said: each, isJoined: false },
    { ...piece, said },
  ];
}
