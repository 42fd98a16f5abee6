import type { Feedback, PublicForm, PublicSession } from '@quaestio/contracts';
import { groundsWords } from '../../forms/grounds-words.js';
import { MarkBadge, outOf } from '../../forms/mark.js';
import { Value } from '../../forms/value.js';
import { Prose } from '../../maths/maths.js';
import { Confirm } from '../../shell/controls.js';
import { number } from '../../shell/format.js';
import { Badge, Empty, Figures, Notice } from '../../shell/parts.js';
import { endingWords } from './ending-words.js';
import { questionWords } from './question-words.js';
import { shared } from './shared-html.js';
import { addressOf } from './visitor.js';

type Asked = PublicSession['questions'][number];
type Marked = Feedback['questions'][number];

/** A session that has ended: why, what was stored, and the marks if the owner allows. */
export function Ending({ form, session }: { form: PublicForm; session: PublicSession }) {
  const say = endingWords();
  const { feedback, questions } = session;
  const [title, advice] = say.causes[causeOf(session)];
  const markOf = ({ question_id }: Asked) =>
    feedback?.questions.find((each) => each.question_id === question_id);
  return (
    <>
      <div data-ended>
        <Empty title={title}>
          <p>
            {advice} {session.awaits_closing && say.awaitsClosing}
          </p>
        </Empty>
      </div>
      {feedback && <Totals feedback={feedback} />}
      <ol class="card rows" aria-label={say.yourAnswers}>
        {questions.map((question, at) => (
          <Answered question={question} position={at + 1} marked={markOf(question)} form={form} />
        ))}
      </ol>
      {form.state === 'open' && !session.es_prueba && (
        <Confirm
          to={addressOf('again')}
          class="button quiet"
          label={
            session.status === 'completed' || session.ran_out_of_time
              ? say.someoneElse
              : say.startAgain
          }
          question={say.leave}
          consequence={say.leaving}
        />
      )}
    </>
  );
}

function causeOf({ status, ran_out_of_time, is_revisable }: PublicSession) {
  if (status === 'completed') return is_revisable ? 'handedIn' : 'completed';
  if (status === 'blocked') return 'blocked';
  return ran_out_of_time ? 'time' : 'expired';
}

function Totals({ feedback: { total, scale } }: { feedback: Feedback }) {
  const say = endingWords();
  const points: [string, string] = [say.points, outOf(total.points, total.max_points)];
  const grade: [string, string] = [say.grade, outOf(total.grade ?? 0, scale)];
  return (
    <>
      <Figures of={total.grade === null ? [points] : [points, grade]} />
      {total.pending_points > 0 && (
        <Notice tone="info">{say.pending(number(total.pending_points))}</Notice>
      )}
    </>
  );
}

const Answered = shared(
  (props: { form: PublicForm; question: Asked; position: number; marked: Marked | undefined }) => {
    const say = endingWords();
    const { question, marked } = props;
    const key = marked?.mark.result === 'right' ? undefined : marked?.expected_answer;
    return (
      <li class="stack tight">
        <div class="cluster apart hint">
          <strong>{questionWords().position(props.position)}</strong>
          {marked && <MarkBadge mark={marked.mark} />}
        </div>
        <p lang={props.form.language ?? undefined}>
          <Prose text={question.question} />
        </p>
        <dl class="answers">
          <dt>{say.yourAnswer}</dt>
          <dd>
            <Given question={question} slip={marked?.first_error} />
          </dd>
          {key !== undefined && (
            <>
              <dt>{say.key}</dt>
              <dd>
                <Value of={key} type={question.type} />
              </dd>
            </>
          )}
        </dl>
        {marked?.fault && <p class="hint">{groundsWords().faults[marked.fault]}</p>}
        {marked?.mark.comment && (
          <Notice tone="info">
            <Prose text={marked.mark.comment} />
          </Notice>
        )}
        {marked?.steps && (
          <details>
            <summary>{say.steps}</summary>
            <ol class="steps" lang={props.form.language ?? undefined}>
              {marked.steps.map((step) => (
                <li>{step}</li>
              ))}
            </ol>
          </details>
        )}
      </li>
    );
  },
);

/** A working is shown a line at a time, so that its first slip can be pointed at. */
function Given({
  question: { answer, type },
  slip,
}: {
  question: Asked;
  slip: number | undefined;
}) {
  const say = endingWords();
  const given = type === 'number' ? answer?.typed : answer?.value;
  if (given == null) return <span class="muted">{say.none}</span>;
  const lines = type === 'working' ? String(given).split('\n') : [given];
  return (
    <>
      {lines.map((line, at) => (
        <p>
          <Value of={line} type={type === 'number' ? 'text' : type} />{' '}
          {at + 1 === slip && <Badge tone="bad">{say.firstSlip}</Badge>}
        </p>
      ))}
    </>
  );
}
