import type { InputError } from '@quaestio/contracts';
import type { Card } from '../../drafts/draft.js';
import { offersKey, ProofBadge } from '../../forms/proof.js';
import type { Finding } from '../../forms/proofs.js';
import { Cautions, LibraryDetails } from '../../shell/library-says.js';
import { Notice, type Tone } from '../../shell/parts.js';
import { cardWords } from './card-words.js';
import { editing, lacksKey } from './edits.js';
import { words } from './words.js';

/** The card and its field that a refusal names, as in `questions.2.options`. */
export function placeOf({ field }: InputError): { at: number; field: string } | undefined {
  const [, at, name = ''] = /^questions\.(\d+)\.?(\w*)/.exec(field) ?? [];
  return at === undefined ? undefined : { at: Number(at), field: name };
}

export function Fault({ card, error, tone }: { card: Card; error: InputError; tone: Tone }) {
  const { faults, notANumber } = cardWords();
  const field = placeOf(error)?.field ?? '';
  const isOfNumber = field === 'expected_answer' && card.type === 'number';
  const said = isOfNumber ? notANumber : new Map(Object.entries(faults)).get(field);
  return (
    <Notice tone={tone}>
      <p>{said ?? faults.other}</p>
      {!isOfNumber && <LibraryDetails of={[`${field}: ${error.remedy}`]} isNeeded={!said} />}
    </Notice>
  );
}

/** What is known so far of a card's key. Nothing is said of a card that is still blank. */
export function KeyFinding({ card, finding }: { card: Card; finding: Finding | undefined }) {
  const say = cardWords();
  if (card.question.trim() === '') return null;
  if (!finding)
    return (
      <span class="hint" data-proving>
        {say.proving}
      </span>
    );
  const { result: proof, error } = finding;
  if (error) {
    const isUnderWay =
      placeOf(error)?.field === 'options' && card.options.some(({ text }) => !text);
    return isUnderWay ? null : <Fault card={card} error={error} tone="doubt" />;
  }
  if (!proof || (proof.status === 'unproved' && lacksKey(card))) return null;
  return (
    <>
      <ProofBadge proof={proof} type={card.type} />
      {offersKey(proof) && (
        <button class="button small" {...editing('useKey', card)}>
          {say.useKey}
        </button>
      )}
    </>
  );
}

export function Doubts({ card }: { card: Card }) {
  if (card.doubts.length === 0) return null;
  return (
    <Notice tone="doubt">
      <strong>{words().check}</strong>
      <Cautions of={card.doubts} />
      <p>
        <button class="button small" {...editing('checked', card)}>
          {words().checked}
        </button>
      </p>
    </Notice>
  );
}
