import type { PublicForm } from '@quaestio/contracts';
import { FORM_LIMITS } from '@quaestio/contracts/internal';
import { Prose } from '../../maths/maths.js';
import { Field } from '../../shell/controls.js';
import { Time } from '../../shell/format.js';
import { Icon } from '../../shell/icons.js';
import { Empty, Notice } from '../../shell/parts.js';
import { currentVisit } from '../../shell/visit.js';
import { Frame } from './frame.js';
import { pathOf } from './visitor.js';
import { words } from './words.js';

interface WelcomeProps {
  form: PublicForm;
  token: string;
  lacksName?: boolean;
}

export function WelcomePage({ form, token, lacksName }: WelcomeProps) {
  const say = words();
  return (
    <Frame title={form.title}>
      <div class="cover stack" lang={form.language ?? undefined} data-welcome>
        <h1>{form.title}</h1>
        {form.description && (
          <p class="lead">
            <Prose text={form.description} />
          </p>
        )}
      </div>
      {form.state === 'open' ? (
        <form method="post" action={`${pathOf(currentVisit())}/start`} class="card stack loose">
          <Terms form={form} />
          <input type="hidden" name="token" value={token} />
          {form.ask_name && (
            <Field label={say.name}>
              <input name="name" required maxlength={FORM_LIMITS.nameChars} autocomplete="name" />
            </Field>
          )}
          {lacksName && <Notice tone="bad">{say.lacksName}</Notice>}
          <button class="button primary">
            {say.start}
            <Icon name="right" />
          </button>
        </form>
      ) : (
        <Empty title={say.states[form.state][0]}>
          <p>
            {say.states[form.state][1]}{' '}
            {form.state === 'scheduled' && form.opens_at && <Time at={form.opens_at} />}
          </p>
        </Empty>
      )}
    </Frame>
  );
}

function Terms({ form }: { form: PublicForm }) {
  const say = words();
  return (
    <ul class="plain terms stack tight">
      <li>
        <Icon name="file" />
        {say.questionCount(form.question_count)}
      </li>
      {form.time_limit_minutes !== null && (
        <li>
          <Icon name="clock" />
          {say.timeLimit(form.time_limit_minutes)}
        </li>
      )}
      {form.closes_at !== null && (
        <li>
          <Icon name="clock" />
          <span>
            {say.closes} <Time at={form.closes_at} />
          </span>
        </li>
      )}
      <li>
        <Icon name="edit" />
        {form.is_quiz ? say.mayChange : say.oneAtATime}
      </li>
    </ul>
  );
}

export function NoSuchFormPage() {
  const [title, advice] = words().states.missing;
  return (
    <Frame title={title}>
      <h1 class="unseen">{title}</h1>
      <Empty title={title}>
        <p>{advice}</p>
      </Empty>
    </Frame>
  );
}
