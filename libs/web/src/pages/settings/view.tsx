import type { Form } from '@quaestio/contracts';
import { FORM_LIMITS } from '@quaestio/contracts/internal';
import { DEFAULT_SCALE } from '@quaestio/marking';
import type { PropsWithChildren } from 'hono/jsx';
import { FormFrame } from '../../forms/frame.js';
import { Choice, Field, Select } from '../../shell/controls.js';
import { Amount, Group, Moment } from './inputs.js';
import { words } from './words.js';

interface OfForm {
  form: Form;
}

/** Its children say why the settings, which it shows as they were sent, were refused. */
export function SettingsPage({
  form,
  hasModel,
  children,
}: PropsWithChildren<OfForm & { hasModel: boolean }>) {
  return (
    <FormFrame form={form} tab="settings">
      {children}
      <form method="post" class="card rows" autocomplete="off">
        <About form={form} />
        <Answering form={form} />
        {form.is_quiz && <Afterwards form={form} />}
        {form.is_quiz && <Marking form={form} />}
        {hasModel && <FollowUps form={form} />}
        <div class="cluster end">
          <button class="button primary">{words().save}</button>
        </div>
      </form>
    </FormFrame>
  );
}

function About({ form }: OfForm) {
  const say = words();
  return (
    <Group title={say.about}>
      <Field label={say.title}>
        <input name="title" value={form.title} required maxlength={FORM_LIMITS.nameChars} />
      </Field>
      <Field label={say.description}>
        <textarea name="description" rows={2}>
          {form.description}
        </textarea>
      </Field>
    </Group>
  );
}

function Answering({ form }: OfForm) {
  const say = words();
  return (
    <Group title={say.answering}>
      <div class="pairs">
        <Moment label={say.opens} name="opens_at" at={form.opens_at} />
        <Moment label={say.closes} name="closes_at" at={form.closes_at} />
        <Amount
          label={say.minutes}
          name="time_limit_minutes"
          value={form.time_limit_minutes || ''}
          placeholder={say.noLimit}
        />
        <Amount
          label={say.places}
          name="max_respondents"
          value={form.max_respondents || ''}
          placeholder={say.noLimit}
        />
      </div>
      <div>
        <Choice name="ask_name" checked={form.ask_name ?? form.is_quiz}>
          {say.askName}
        </Choice>
        <Choice name="shuffle_options" checked={form.shuffle_options}>
          {say.shuffle}
        </Choice>
      </div>
    </Group>
  );
}

function Afterwards({ form }: OfForm) {
  const say = words();
  return (
    <Group title={say.afterwards}>
      <div class="pairs">
        <Field label={say.sees}>
          <Select
            name="show_after"
            options={Object.entries(say.shown)}
            chosen={form.show_after ?? 'nothing'}
          />
        </Field>
        <Field label={say.when}>
          <Select name="show_when" options={Object.entries(say.times)} chosen={form.show_when} />
        </Field>
      </div>
    </Group>
  );
}

function Marking({ form: { marking } }: OfForm) {
  const say = words();
  const percent = (share: number | null | undefined) => ({
    value: Number(((share ?? 0) * 100).toPrecision(12)),
    max: 100,
    step: 'any',
  });
  return (
    <Group title={say.marking}>
      <div class="pairs">
        <Amount
          label={say.scale}
          name="scale"
          value={marking.scale ?? DEFAULT_SCALE}
          step="any"
          required
        />
        <Field label={say.annulled}>
          <Select
            name="annulled"
            options={Object.entries(say.annulments)}
            chosen={marking.annulled ?? 'drop'}
          />
        </Field>
        <Amount label={say.penalty} name="penalty" {...percent(marking.penalty)} />
        <Amount
          label={say.wrongForm}
          name="wrong_form_credit"
          {...percent(marking.wrong_form_credit)}
        />
      </div>
      <Choice name="partial_choices" checked={marking.partial_choices ?? false}>
        {say.partial}
      </Choice>
    </Group>
  );
}

function FollowUps({ form }: OfForm) {
  const say = words();
  return (
    <Group title={say.followUps}>
      <div class="pairs">
        <Amount
          label={say.mostFollowUps}
          name="max_follow_ups"
          value={form.max_follow_ups}
          max={FORM_LIMITS.followUps}
        />
        <Amount label={say.tokens} name="anonymous_tokens" value={form.anonymous_tokens} />
      </div>
      <p class="hint">{say.followUpsHint}</p>
    </Group>
  );
}
