import type { Answer, Evidence, Question, Status } from '@quaestio/contracts';
import { optionLabel } from '@quaestio/contracts/internal';
import { Notation, Prose } from '../../maths/maths.js';
import type { IconName } from '../../shell/icons.js';
import { LibraryDetails, Warnings } from '../../shell/library-says.js';
import { Badge, Notice, type Tone } from '../../shell/parts.js';
import { shellWords } from '../../shell/words.js';
import { toolPath } from '../../solving/frame.js';
import { Passages } from '../materials/passages.js';
import { Steps } from './steps.js';
import { words } from './words.js';

export interface Solved {
  question: Question;
  answer: Answer;
}

/** The prover's commonest reason, which is worth putting in the visitor's language. */
const UNREAD = /^Could not read "([^"]+)"\.$/;

const LOOKS: Record<Status, { tone: Tone; icon: IconName }> = {
  verified: { tone: 'good', icon: 'check' },
  answered: { tone: 'doubt', icon: 'alert' },
  needs_review: { tone: 'neutral', icon: 'question' },
  error: { tone: 'bad', icon: 'cross' },
};

export function StatusBadge({ status }: { status: Status }) {
  return <Badge {...LOOKS[status]}>{words().status[status]}</Badge>;
}

export function Result({ answer: { answer, option_index, evidence } }: { answer: Answer }) {
  if (answer === null) return null;
  const parts = evidence?.parts ?? [
    { label: option_index === null ? '' : optionLabel(option_index), answer },
  ];
  return (
    <span class="result">
      {parts.map(({ label, answer }) => (
        <span>
          {label && <span class="muted">{label}) </span>}
          <Notation text={answer} />
        </span>
      ))}
    </span>
  );
}

/** What the status means, and all that stands behind it. */
export function Grounds({ question, answer }: Solved) {
  const say = words();
  const { status, evidence, explanation, passages } = answer;
  const caveat = caveatOf({ question, answer });
  return (
    <div class="stack loose">
      {caveat ? <Notice tone="doubt">{caveat}</Notice> : <p class="muted">{say.meaning[status]}</p>}
      <Doubts answer={answer} isExplained={caveat !== undefined} />
      {evidence && <Proof evidence={evidence} />}
      {!evidence && explanation && (
        <div class="stack tight">
          <h3>{say.explanation}</h3>
          <Prose text={explanation} />
        </div>
      )}
      {passages && passages.length > 0 && <Passages label={say.passages} hits={passages} />}
      {status === 'verified' && (
        <div class="cluster">
          <a class="button" href={toolPath('practice', question.question)}>
            {say.practise}
          </a>
          <a class="button" href={toolPath('working', question.question)}>
            {say.checkMine}
          </a>
        </div>
      )}
    </div>
  );
}

/** What keeps a question that was worked out from being proved. */
function caveatOf({ question, answer }: Solved): string | undefined {
  const fault = new Map(Object.entries(words().faults)).get(answer.review_reason ?? '');
  const isFromImage = question.origin?.kind === 'ocr' && answer.evidence !== null;
  return fault ?? (isFromImage ? shellWords().fromImage : undefined);
}

/** With no model, the warnings speak to an agent or an operator, and the proof's own reason to a person. */
function Doubts({ answer, isExplained }: { answer: Answer; isExplained: boolean }) {
  const { review_reason, trace, warnings } = answer;
  if (isExplained) return <LibraryDetails of={warnings} />;
  const reason = trace.find(({ stage }) => stage === 'proof')?.detail;
  if (review_reason !== 'no_model' || !reason) return <Warnings of={warnings} />;
  const unread = UNREAD.exec(reason)?.[1];
  return (
    <Notice tone="doubt">
      <strong>{words().notUnderstood}</strong>
      {unread ? <p>{words().unread(unread)}</p> : <LibraryDetails of={[reason]} isNeeded />}
    </Notice>
  );
}

function Proof({ evidence: { reading, derivation = [], checks } }: { evidence: Evidence }) {
  const say = words();
  return (
    <>
      <div class="stack tight">
        <h3>{say.readAs}</h3>
        <p class="prose reading">{reading.join('\n')}</p>
      </div>
      <Steps derivation={derivation} />
      <div class="stack tight">
        <h3>{say.checks}</h3>
        <ul class="checks">
          {checks.map((check) => (
            <li>{check}</li>
          ))}
        </ul>
      </div>
    </>
  );
}
