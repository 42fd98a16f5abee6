import type { Form, FormQuestion, SessionReport } from '@quaestio/contracts';
import { Decision, Remarks } from '../../forms/decision.js';
import { MarkBadge } from '../../forms/mark.js';
import { numberOf, sessionPath } from '../../forms/paths.js';
import { Numbered } from '../../forms/question.js';
import { Value } from '../../forms/value.js';
import { formWords } from '../../forms/words.js';
import { Prose } from '../../maths/maths.js';
import { isViewable } from '../../shell/download.js';
import { Icon } from '../../shell/icons.js';
import { Badge } from '../../shell/parts.js';
import { words } from './words.js';

type Given = SessionReport['answers'][number];

interface AnswerProps {
  form: Form;
  sessionId: number;
  given: Given;
}

export function Answer({ form, sessionId, given }: AnswerProps) {
  const { question_id, is_dynamic, attachment, mark, reason } = given;
  // A variant, a follow-up or a test of earlier questions has another key, or none.
  const current = form.questions.find(({ id }) => id === question_id);
  const key = current?.question === given.question ? current.expected_answer : undefined;
  const type = is_dynamic ? 'text' : current?.type;
  return (
    <li id={is_dynamic ? undefined : `question-${question_id}`}>
      <Numbered number={numberOf(form, question_id) || question_id}>
        <p class="muted">
          {is_dynamic && <Badge tone="info">{words().followUp}</Badge>}{' '}
          <Prose text={given.question} />
        </p>
        <div class="given cluster apart">
          {attachment ? (
            <File
              name={attachment.name}
              path={sessionPath(form.slug, sessionId, 'files', question_id)}
            />
          ) : (
            <Written given={given} type={type} />
          )}
          {mark && <MarkBadge mark={mark} />}
        </div>
        {key !== undefined && mark?.result !== 'right' && (
          <p>
            <span class="hint">{formWords().key} </span>
            <Value of={key} type={type} />
          </p>
        )}
        {reason && mark?.result !== 'right' && (
          <p class="hint" lang="en">
            {reason}
          </p>
        )}
        {mark && <Remarks mark={mark} />}
        {mark && <Decision questionId={question_id} sessionId={sessionId} mark={mark} />}
      </Numbered>
    </li>
  );
}

/** A number is shown as it was typed, with what was read from that if it differs. */
function Written({ given, type }: { given: Given; type: FormQuestion['type'] | undefined }) {
  const { value, answer_value: typed } = given;
  if (value === null) return <span class="muted">{words().skipped}</span>;
  if (typeof value !== 'number' || typed === null || String(typed) === String(value)) {
    return <Value of={value} type={type} />;
  }
  return (
    <span>
      <Value of={typed} type={type} /> <span class="hint">· {words().readAs} </span>
      <Value of={value} type={type} />
    </span>
  );
}

function File({ name, path }: { name: string; path: string }) {
  const say = words();
  return (
    <span class="cluster file">
      <Icon name="file" />
      {name}
      {isViewable(name) && (
        <a class="button small" href={`${path}?view`} target="_blank">
          {say.view}
        </a>
      )}
      <a class="button small" href={path}>
        {say.download}
      </a>
    </span>
  );
}
