import type { Card } from '../../drafts/draft.js';
import type { Finding } from '../../forms/proofs.js';
import { Icon } from '../../shell/icons.js';
import { Notice } from '../../shell/parts.js';
import { editing } from './edits.js';
import { words } from './words.js';

interface OverviewProps {
  cards: readonly Card[];
  findingOf(card: Card): Finding | undefined;
}

/** A shorter form is taken in at a glance, and a notice that came and went would only move it. */
const FEWEST_CARDS = 5;

/** What an imported exam needs: a way to its doubtful questions, and all its missing keys at once. */
export function Overview({ cards, findingOf }: OverviewProps) {
  const say = words();
  const statusOf = (card: Card) => findingOf(card)?.result?.status;
  const missing = cards.filter((card) => statusOf(card) === 'missing');
  const doubtful = cards.filter(
    (card) => card.doubts.length > 0 || statusOf(card) === 'contradicted',
  );
  return (
    <>
      {cards.length >= FEWEST_CARDS && doubtful.length > 0 && (
        <Notice tone="doubt">
          <span class="cluster">
            {say.lookAt}
            {doubtful.map((card) => (
              <a class="button small" href={`#${card.id}`}>
                {cards.indexOf(card) + 1}
              </a>
            ))}
          </span>
        </Notice>
      )}
      {missing.length > 1 && (
        <button class="button" {...editing('fillKeys')}>
          <Icon name="check" />
          {say.fillKeys(missing.length)}
        </button>
      )}
    </>
  );
}
