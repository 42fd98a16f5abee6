import type { FormHeading } from '@quaestio/contracts';
import { editorPath } from '../../drafts/paths.js';
import { formPath } from '../../forms/paths.js';
import { sizeOf, StateBadge } from '../../forms/state.js';
import { formWords } from '../../forms/words.js';
import { Action } from '../../shell/controls.js';
import { Time } from '../../shell/format.js';
import { Icon } from '../../shell/icons.js';
import { Panel } from '../../shell/panel.js';
import { Empty, Heading } from '../../shell/parts.js';
import type { StoredDraft } from '../../store/drafts.js';
import { words } from './words.js';

interface FormsProps {
  forms: FormHeading[];
  drafts: StoredDraft[];
  hasModel: boolean;
}

export function FormsPage({ forms, drafts, hasModel }: FormsProps) {
  const say = words();
  const ways = <WaysToStart hasModel={hasModel} />;
  return (
    <Panel title={say.title} section="forms" uses={['forms']}>
      <Heading title={say.title}>{forms.length > 0 && ways}</Heading>
      {forms.length === 0 ? (
        <Empty title={say.none}>
          <p>{say.noneAdvice}</p>
          <div class="cluster">{ways}</div>
        </Empty>
      ) : (
        <ul class="card rows links">
          {forms.map((form) => (
            <FormRow form={form} />
          ))}
        </ul>
      )}
      {drafts.length > 0 && (
        <section class="stack tight">
          <h2>{say.drafts}</h2>
          <ul class="card rows links">
            {drafts.map((stored) => (
              <DraftRow {...stored} />
            ))}
          </ul>
        </section>
      )}
    </Panel>
  );
}

function WaysToStart({ hasModel }: { hasModel: boolean }) {
  const say = words();
  return (
    <>
      <Action to="/drafts" class="button primary">
        <Icon name="plus" />
        {say.create}
      </Action>
      <a class="button" href="/import">
        <Icon name="upload" />
        {say.import}
      </a>
      {hasModel && (
        <a class="button" href="/chat">
          <Icon name="speech" />
          {say.chat}
        </a>
      )}
    </>
  );
}

function FormRow({ form }: { form: FormHeading }) {
  return (
    <li class="joined">
      <div>
        <a href={formPath(form.slug)}>{form.title}</a>
        <p class="hint">
          {sizeOf(form)} · <Time at={form.created_at} />
        </p>
      </div>
      <StateBadge form={form} />
    </li>
  );
}

function DraftRow({ id, slug, draft, updated_at }: StoredDraft) {
  const say = formWords();
  return (
    <li>
      <a href={editorPath(id)}>{draft.title.trim() || say.untitled}</a>
      <p class="hint">
        {slug === null ? say.questions(draft.cards.length) : words().changes} ·{' '}
        <Time at={updated_at} />
      </p>
    </li>
  );
}
