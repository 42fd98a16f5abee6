import type { FormQuestion, KeyProof } from '@quaestio/contracts';
import type { IconName } from '../shell/icons.js';
import { Badge, type Tone } from '../shell/parts.js';
import { Value } from './value.js';
import { formWords } from './words.js';

const LOOKS: Record<KeyProof['status'], { tone: Tone; icon?: IconName }> = {
  proved: { tone: 'good', icon: 'check' },
  contradicted: { tone: 'bad', icon: 'alert' },
  missing: { tone: 'info' },
  unproved: { tone: 'neutral' },
};

/** Whether the proof has a key that the question lacks. */
export function offersKey({ status, proved_key }: KeyProof): boolean {
  return proved_key !== null && (status === 'missing' || status === 'contradicted');
}

export function ProofBadge({ proof, type }: { proof: KeyProof; type: FormQuestion['type'] }) {
  const say = formWords();
  return (
    <>
      <Badge {...LOOKS[proof.status]}>{say.proofs[proof.status]}</Badge>
      {offersKey(proof) && (
        <span>
          <span class="hint">{say.provedKey} </span>
          <Value of={proof.proved_key ?? ''} type={type === 'text' ? 'math' : type} />
        </span>
      )}
    </>
  );
}
