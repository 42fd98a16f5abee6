// Parses that are ruled out, or put in doubt, by the rest of the story.
import { fold } from '@quaestio/contracts/internal';
import { VERBS } from '../lexicon/verbs.js';
import type { Amount } from '../syntax/amounts.js';
import type { Piece } from '../syntax/clauses.js';
import type { Slots } from '../syntax/slots.js';
import { hasVerb } from './coordination.js';
import { doubt, misfit } from './refusals.js';
import { isOne } from './roles.js';
import type { Scene } from './scene.js';

const isInOne = ({ scope }: Slots) => scope !== undefined && isOne(scope) && !scope.noun?.isUnit;

/** "A box has 6 eggs" is about any box if the story counts boxes, and otherwise about one. */
export function requireArticleAsMeant(
  said: Piece['said'],
  all: readonly Piece[],
  { things }: Scene,
): void {
  if (!hasVerb(said)) return;
  const isCountedElsewhere = (name = '') =>
    all
      .flatMap(({ said: other }) =>
        other === said
          ? []
          : [
              other.amount,
              other.lead,
              isInOne(other) ? undefined : other.scope,
              ...(other.counted ?? []),
            ],
      )
      .some(
        (one) =>
          one?.noun?.head !== undefined &&
          things.spelling(one.noun.head) === things.spelling(fold(name)),
      );
  const { scope, at } = said;
  const isPlaceMisread =
    (isInOne(said) && !isCountedElsewhere(scope?.noun?.head)) ||
    (said.verb === 'exist' &&
      at?.kind !== 'pronoun' &&
      at?.isIndefinite &&
      isCountedElsewhere(at.name));
  if (isPlaceMisread) misfit('an article is taken for a number');
  if (!['have', 'contain'].includes(VERBS[said.verb].role)) return;
  const [[one], [counted]] = [said.subject ?? [], said.counted ?? []];
  const isMisread = counted
    ? isOne(counted) && !isCountedElsewhere(counted.noun?.head)
    : one?.kind !== 'pronoun' && one?.isIndefinite && isCountedElsewhere(one.name);
  if (isMisread) misfit('an article is taken for a number');
}

/** After "2 dozen eggs", "3 more" may be dozens or eggs, and so may what a price is for. */
export function requireDozensApart(all: readonly Piece[]): void {
  const amounts = all.flatMap(({ said }) =>
    [said.amount ?? [], said.lead ?? [], said.counted ?? []].flat(),
  );
  const isBare = ({ noun, dimension, isPart }: Amount) => !(noun ?? dimension ?? isPart);
  const isPriced = all.some(({ said }) => said.amount?.isInDozens && said.price);
  if (isPriced || (amounts.some(({ isInDozens }) => isInDozens) && amounts.some(isBare)))
    doubt('what is counted');
}

/** What someone weighs is not what they have. */
export function requireWeightsApart(all: readonly Piece[]): void {
  const weighs = all.map(({ said }) => hasVerb(said) && said.verb === 'weigh');
  const isMeasured = ({ said }: Piece) =>
    said.lead !== undefined || said.amount?.noun?.isUnit === true || !said.amount?.noun;
  if (weighs.includes(true) && all.some((piece, index) => !weighs[index] && isMeasured(piece)))
    doubt('what is weighed');
}

/** Whoever "was eating apples" has fewer than before, unless the story says how many went. */
export function requireOngoingTold(all: readonly Piece[]): void {
  const ongoing = all[0]?.said.ongoing;
  const verbs = all.flatMap(({ said }) => (hasVerb(said) ? said.verb : []));
  const takesAway = ongoing && ['lose', 'give', 'consume', 'take'].includes(VERBS[ongoing].role);
  const wasHeld = all.some(
    ({ said }) => hasVerb(said) && said.verb === 'have' && said.tense === 'past',
  );
  if (takesAway && wasHeld && !verbs.includes(ongoing)) doubt('what changed');
}
