import type { Form, FormQuestion, SessionReport } from '@quaestio/contracts';
import { Decision, Remarks } from '../../forms/decision.js';
import { Grounds } from '../../forms/grounds.js';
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

/** In the form's order, whatever order they were given in, and with the questions that were left. */
export function Answers({ form, report }: { form: Form; report: SessionReport }) {
  const answered = new Set(report.answers.map(({ question_id }) => question_id));
  const given = report.answers.map((each) => ({
    id: each.question_id,
    row: <Answer form={form} sessionId={report.session_id} given={each} />,
  }));
  const left = form.questions
    .filter(({ id }) => !answered.has(id))
    .map((question) => ({ id: question.id, row: <Left form={form} question={question} /> }));
  const placeOf = ({ id }: { id: number }) => numberOf(form, id) || id;
  const rows = [...given, ...left].sort((one, other) => placeOf(one) - placeOf(other));
  return <ol class="card rows">{rows.map(({ row }) => row)}</ol>;
}

function Left({ form, question }: { form: Form; question: FormQuestion }) {
  return (
    <li id={`question-${question.id}`}>
      <Numbered number={numberOf(form, question.id)}>
        <p class="muted">
          <Prose text={question.question} />
        </p>
        <p class="given muted">{words().skipped}</p>
      </Numbered>
    </li>
  );
}

function Answer({ form, sessionId, given }: AnswerProps) {
  const { question_id, is_dynamic, attachment, mark } = given;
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
        <Grounds of={given} type={type} />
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
