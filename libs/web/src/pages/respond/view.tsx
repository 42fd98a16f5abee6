import type { PublicForm, PublicSession } from '@quaestio/contracts';
import { Icon } from '../../shell/icons.js';
import { Notice } from '../../shell/parts.js';
import { Ending } from './ending.js';
import { Frame } from './frame.js';
import { QuestionCard, type Refused } from './question.js';
import { addressOf, draftsName } from './visitor.js';
import { words } from './words.js';

interface PageProps {
  form: PublicForm;
  session: PublicSession;
  refused?: Refused;
}

export function RespondentPage(props: PageProps) {
  const { form, session } = props;
  const isActive = session.status === 'active';
  const Questions = session.is_revisable ? Quiz : Interview;
  return (
    <Frame title={form.title} bar={isActive && <Bar {...props} />}>
      <div
        class="stack tight"
        data-page={addressOf()}
        data-drafts={draftsName()}
        data-test={session.es_prueba || undefined}
      >
        <h1 lang={form.language ?? undefined}>{form.title}</h1>
        {session.respondent && <p class="muted">{session.respondent}</p>}
      </div>
      {session.es_prueba && <Notice tone="info">{words().isTest}</Notice>}
      {isActive ? <Questions {...props} /> : <Ending form={form} session={session} />}
    </Frame>
  );
}

/** Stays in view: how far along, the time left, and whether the answers are getting through. */
function Bar({ form, session }: PageProps) {
  const say = words();
  const { is_revisable, questions, seconds_left } = session;
  const done = questions.filter(({ answer }) => (is_revisable ? answer?.value != null : answer));
  const total = is_revisable ? questions.length : form.question_count;
  return (
    <header class="bar">
      <div class="cluster apart">
        {is_revisable ? (
          <details class="menu">
            <summary class="button small quiet">
              <span data-progress={say.progress('{done}', '{total}')}>
                {say.progress(`${done.length}`, `${total}`)}
              </span>
              <Icon name="down" />
            </summary>
            <QuestionLinks session={session} />
          </details>
        ) : (
          <span class="hint">{say.progress(`${done.length}`, `${total}`)}</span>
        )}
        <span
          class="badge neutral clock"
          role="timer"
          aria-label={say.timeLeft}
          data-seconds={seconds_left ?? Infinity}
          hidden={seconds_left === null}
        >
          <Icon name="clock" />
          <span>{Math.ceil((seconds_left ?? 0) / 60)} min</span>
        </span>
      </div>
      <progress value={done.length} max={total} aria-hidden="true" />
      <div role="status">
        <p class="offline doubt" hidden>
          {say.offline}
        </p>
      </div>
    </header>
  );
}

function QuestionLinks({ session }: { session: PublicSession }) {
  const say = words();
  return (
    <nav class="menu-items links" aria-label={say.questions}>
      {session.questions.map(({ question_id, answer }, at) => (
        <a
          href={`#q${question_id}`}
          data-link={question_id}
          class={answer?.value != null ? 'answered' : ''}
        >
          {at + 1}
          <span class="unseen">{say.answered}</span>
        </a>
      ))}
    </nav>
  );
}

function Quiz({ form, session, refused }: PageProps) {
  const say = words();
  return (
    <>
      <div class="stack" data-quiz>
        {session.questions.map(({ answer, ...question }, at) => (
          <QuestionCard
            form={form}
            question={question}
            position={at + 1}
            answer={answer}
            refused={refused}
          />
        ))}
      </div>
      <form method="post" action={addressOf('hand-in')} class="stack tight" data-hand-in>
        <button class="button primary">{say.handIn}</button>
        <p class="hint">{say.savedAsYouGo}</p>
      </form>
      <dialog aria-labelledby="confirm">
        <form method="dialog" class="stack">
          <h2 id="confirm">{say.confirm}</h2>
          <div data-blank hidden>
            <Notice tone="doubt">
              {say.blank} <strong />
            </Notice>
          </div>
          <p>{say.noChanges}</p>
          <div class="cluster end">
            <button class="button">{say.goBack}</button>
            <button type="button" class="button primary" data-confirms>
              {say.handIn}
            </button>
          </div>
        </form>
      </dialog>
    </>
  );
}

function Interview({ form, session, refused }: PageProps) {
  const { next_question: question, questions } = session;
  if (!question) return null;
  const position =
    questions.findIndex(({ question_id }) => question_id === question.question_id) + 1;
  return (
    <div data-interview>
      <QuestionCard
        form={form}
        question={question}
        position={position}
        answer={null}
        refused={refused}
      />
    </div>
  );
}
