import { FORM_LIMITS } from '@quaestio/contracts/internal';
import type { PropsWithChildren } from 'hono/jsx';
import type { Card } from '../../drafts/draft.js';
import { chatPath } from '../../drafts/paths.js';
import { toQuestion } from '../../drafts/to-questions.js';
import { Numbered, Wording } from '../../forms/question.js';
import { Action, Choice, Field } from '../../shell/controls.js';
import { Warnings } from '../../shell/library-says.js';
import { News } from '../../shell/news.js';
import { Panel } from '../../shell/panel.js';
import { Empty, Heading } from '../../shell/parts.js';
import type { StoredDraft } from '../../store/drafts.js';
import { words } from './words.js';

interface ChatProps {
  stored: StoredDraft | undefined;
  /** What was sent in a turn that failed. The children say why. */
  unsent?: string;
}

export function ChatPage({ stored, unsent, children }: PropsWithChildren<ChatProps>) {
  const say = words();
  return (
    <Panel title={say.title} section="forms" uses={['chat']}>
      <Heading title={say.title} lead={say.lead}>
        {stored && (
          <Action to={`${chatPath(stored.id)}/end`} class="button primary">
            {say.edit}
          </Action>
        )}
      </Heading>
      <div class="chat">
        <div class="stack">
          {stored?.draft.chat?.turns.map(({ message, reply }) => (
            <>
              <Said by={say.you} text={message} side="mine" />
              <Said by={say.model} text={reply} side="theirs" />
            </>
          ))}
          <News />
          {children}
          <form method="post" class="card stack">
            <Field label={stored ? say.next : say.first}>
              <textarea
                name="message"
                rows={4}
                required
                maxlength={FORM_LIMITS.messageChars}
                placeholder={stored ? undefined : say.example}
              >
                {unsent}
              </textarea>
            </Field>
            <Choice name="materials">{say.useMaterials}</Choice>
            <button class={`button ${stored ? '' : 'primary'}`}>{say.send}</button>
          </form>
        </div>
        {stored ? <Questions {...stored.draft} /> : <Empty title={say.waiting} />}
      </div>
    </Panel>
  );
}

function Said({ by, text, side }: { by: string; text: string; side: 'mine' | 'theirs' }) {
  return (
    <p class={`said prose ${side}`}>
      <span class="unseen">{by}: </span>
      {text}
    </p>
  );
}

function Questions({ title, cards }: { title: string; cards: Card[] }) {
  return (
    <section class="card rows">
      <h2>{title}</h2>
      {cards.map((card, at) => (
        <Numbered number={at + 1}>
          <Wording question={toQuestion(card)} />
          {card.kept.sources.length > 0 && <p class="hint">{card.kept.sources.join(' · ')}</p>}
          <Warnings of={card.doubts} />
        </Numbered>
      ))}
    </section>
  );
}
