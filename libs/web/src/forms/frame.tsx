import type { Form } from '@quaestio/contracts';
import type { PropsWithChildren } from 'hono/jsx';
import { Action, Confirm, Menu } from '../shell/controls.js';
import { Icon } from '../shell/icons.js';
import { News } from '../shell/news.js';
import { Panel } from '../shell/panel.js';
import { Heading, Tabs } from '../shell/parts.js';
import { frameWords } from './frame-words.js';
import { formPath } from './paths.js';
import { sizeOf, StateBadge } from './state.js';

const TABS = ['questions', 'settings', 'share', 'results'] as const;
const SURVEY_TABS = [...TABS, 'summary'] as const;
const QUIZ_TABS = [...TABS, 'review', 'analysis'] as const;

interface FrameProps {
  form: Form;
  /** Each has the address and the folder of its name. */
  tab: (typeof QUIZ_TABS | typeof SURVEY_TABS)[number];
  /** The page's folder, where it is not the tab's. */
  uses?: string;
}

/** What every page of a saved form has around it. */
export function FormFrame({ form, tab, uses = tab, children }: PropsWithChildren<FrameProps>) {
  const say = frameWords();
  const tabs = (form.is_quiz ? QUIZ_TABS : SURVEY_TABS).map((name) => ({
    href: formPath(form.slug, name),
    label: say.tabs[name],
    isCurrent: name === tab,
  }));
  const facts = (
    <span class="cluster">
      <StateBadge form={form} /> {sizeOf(form)}
    </span>
  );
  return (
    <Panel title={`${say.tabs[tab]} · ${form.title}`} section="forms" uses={[uses]}>
      <div class="stack">
        <Heading title={form.title} lead={facts}>
          <Actions form={form} />
        </Heading>
        <Tabs label={say.parts} tabs={tabs} />
      </div>
      <News />
      {children}
    </Panel>
  );
}

function Actions({ form: { slug, title, published, state } }: { form: Form }) {
  const say = frameWords();
  const to = (action: string) => formPath(slug, action);
  return (
    <>
      <form method="post" action={to('test')} target="_blank">
        <button class="button">
          <Icon name="play" />
          {say.test}
        </button>
      </form>
      {!published && (
        <Action to={to('publish')} class="button primary">
          {say.publish}
        </Action>
      )}
      <Menu label={say.more}>
        {state !== 'open' && <Action to={to('reopen')}>{say.reopen}</Action>}
        {state !== 'closed' && <Action to={to('close')}>{say.close}</Action>}
        {published && <Action to={to('unpublish')}>{say.unpublish}</Action>}
        <Action to={to('copy')}>{say.copy}</Action>
        <Confirm
          to={to('delete')}
          label={say.delete}
          question={say.askDelete(title)}
          consequence={say.deletion}
          class="destructive"
        />
      </Menu>
    </>
  );
}
