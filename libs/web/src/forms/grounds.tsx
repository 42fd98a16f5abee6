import type { AnswerGroup, FormQuestion, Mark } from '@quaestio/contracts';
import { LibraryDetails } from '../shell/library-says.js';
import { currentVisit } from '../shell/visit.js';
import { groundsWords } from './grounds-words.js';

type Graded = Pick<AnswerGroup, 'fault' | 'first_error'> & {
  reason?: string | null | undefined;
  mark?: Mark | undefined;
};

interface GroundsProps {
  of: Graded;
  type: FormQuestion['type'] | undefined;
}

/** Why the grader did not give an answer its points. Its own sentence says the most, in English. */
export function Grounds({ of: graded, type }: GroundsProps) {
  if (!graded.reason || graded.mark?.result === 'right') return null;
  const details = <LibraryDetails of={[graded.reason]} />;
  if (currentVisit().var.language === 'en') return details;
  const said = inOwnWords(graded, type);
  // That an answer is simply wrong, its mark and the key have said.
  if (!said) return null;
  return (
    <>
      <p class="hint">{said}</p>
      {!graded.fault && details}
    </>
  );
}

function inOwnWords({ fault, first_error, mark }: Graded, type: GroundsProps['type']) {
  const say = groundsWords();
  if (fault) return say.faults[fault];
  if (first_error !== undefined) return say.slip(first_error);
  if (mark?.result !== 'undecided') return undefined;
  if (type === 'text' || type === 'file') return say.needsReader;
  return type === 'working' ? say.workingUndecided : say.undecided;
}
