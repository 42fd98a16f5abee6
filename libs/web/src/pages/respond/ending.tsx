import type { Feedback, FormValue, PublicForm, PublicSession } from '@quaestio/contracts';
import { Notation, Prose } from '../../maths/maths.js';
import { Confirm } from '../../shell/controls.js';
import { number } from '../../shell/format.js';
import type { IconName } from '../../shell/icons.js';
import { Badge, Empty, Figures, Notice, type Tone } from '../../shell/parts.js';
import { endingWords } from './ending-words.js';
import { questionWords } from './question-words.js';
import { addressOf } from './visitor.js';

type Asked = PublicSession['questions'][number];
type Marked = Feedback['questions'][number];

const LOOKS: Record<Marked['mark']['result'], [Tone, IconName | undefined]> = {
  right: ['good', 'check'],
  partial: ['doubt', 'check'],
  wrong: ['bad', 'cross'],
  blank: ['neutral', undefined],
  undecided: ['info', 'clock'],
  annulled: ['neutral', undefined],
};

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
  const points: [string, string] = [
    say.points,
    `${number(total.points)} / ${number(total.max_points)}`,
  ];
  const grade: [string, string] = [say.grade, `${number(total.grade ?? 0)} / ${number(scale)}`];
  return (
    <>
      <Figures of={total.grade === null ? [points] : [points, grade]} />
      {total.pending_points > 0 && (
        <Notice tone="info">{say.pending(number(total.pending_points))}</Notice>
      )}
    </>
  );
}

function Answered(props: {
  form: PublicForm;
  question: Asked;
  position: number;
  marked: Marked | undefined;
}) {
  const say = endingWords();
  const { question, marked } = props;
  const { answer, type } = question;
  const given = type === 'number' ? answer?.typed : answer?.value;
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
          {given == null ? (
            <span class="muted">{say.none}</span>
          ) : (
            <Value of={given} type={type} slip={marked?.first_error} />
          )}
        </dd>
        {key !== undefined && (
          <>
            <dt>{say.key}</dt>
            <dd>
              <Value of={key} type={type} />
            </dd>
          </>
        )}
      </dl>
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
}

function MarkBadge({ mark }: Pick<Marked, 'mark'>) {
  const [tone, icon] = LOOKS[mark.result];
  const isCounted = mark.result !== 'undecided' && mark.max_points > 0;
  return (
    <Badge tone={tone} icon={icon}>
      {endingWords().results[mark.result]}
      {isCounted && ` · ${number(mark.points)}/${number(mark.max_points)}`}
    </Badge>
  );
}

function Value({
  of: value,
  type,
  slip,
}: {
  of: FormValue;
  type: Asked['type'];
  slip?: number | undefined;
}) {
  const say = questionWords();
  if (typeof value === 'boolean') return <>{value ? say.yes : say.no}</>;
  if (typeof value === 'number') return <>{number(value, 10)}</>;
  const isNotation = type === 'math' || type === 'working';
  const lines = Array.isArray(value) ? value.map(String) : value.split('\n');
  return (
    <>
      {lines.map((line, at) => (
        <p>
          {isNotation ? <Notation text={line} /> : <Prose text={line} />}{' '}
          {at + 1 === slip && <Badge tone="bad">{endingWords().firstSlip}</Badge>}
        </p>
      ))}
    </>
  );
}
