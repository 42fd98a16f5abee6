import type { InputError } from '@quaestio/contracts';
import { FORM_LIMITS } from '@quaestio/contracts/internal';
import type { Card, Draft } from '../../drafts/draft.js';
import { editorPath } from '../../drafts/paths.js';
import type { Finding } from '../../forms/proofs.js';
import { formWords } from '../../forms/words.js';
import { FormulaWriter } from '../../maths/formula-writer.js';
import { Confirm, Field, Select } from '../../shell/controls.js';
import { Icon } from '../../shell/icons.js';
import { LANGUAGE_NAMES } from '../../shell/language.js';
import { LibraryDetails, Warnings } from '../../shell/library-says.js';
import { News } from '../../shell/news.js';
import { Panel } from '../../shell/panel.js';
import { Heading, Notice } from '../../shell/parts.js';
import type { StoredDraft } from '../../store/drafts.js';
import { CardEditor } from './card.js';
import { editing } from './edits.js';
import { placeOf } from './findings.js';
import { Overview } from './overview.js';
import { words } from './words.js';

export interface EditorProps extends Pick<StoredDraft, 'id' | 'slug' | 'draft'> {
  findingOf(card: Card): Finding | undefined;
  /** The id of what the last edit wants focused. */
  focus?: string | undefined;
  refusal?: InputError | undefined;
  /** The fingerprints of the cards that the browser has. */
  drawn?: readonly string[];
}

export function EditorPage(props: EditorProps) {
  const say = words();
  const title = props.slug === null ? say.newForm : say.editForm;
  return (
    <Panel title={title} section="forms" width="narrow" uses={['editor']}>
      <Heading title={title}>
        <Confirm
          to={`${editorPath(props.id)}/discard`}
          label={say.discard}
          question={say.askDiscard}
          consequence={say.discarding}
        />
      </Heading>
      <News />
      {props.refusal && <NotSaved refusal={props.refusal} cards={props.draft.cards} />}
      <Warnings title={say.doubts} of={props.draft.doubts} />
      <Editor {...props} />
      <FormulaWriter />
    </Panel>
  );
}

function NotSaved({ refusal, cards }: { refusal: InputError; cards: readonly Card[] }) {
  const say = words();
  const place = placeOf(refusal);
  return (
    <Notice tone="bad">
      <strong>{say.notSaved} </strong>
      {place && <a href={`#${cards[place.at]?.id}`}>{say.seeQuestion(place.at + 1)}</a>}
      {!place &&
        (cards.length === 0 ? (
          say.needsQuestions
        ) : (
          <LibraryDetails of={[refusal.message]} isNeeded />
        ))}
    </Notice>
  );
}

/** The whole state is in this form's inputs. The script posts it, and morphs it into the reply. */
export function Editor({ id, draft, findingOf, focus, refusal, drawn = [] }: EditorProps) {
  const { cards, removed } = draft;
  const refusedAt = refusal && placeOf(refusal)?.at;
  const rows = cards.map((card, at) => (
    <CardEditor
      card={card}
      cards={cards}
      finding={findingOf(card)}
      drawn={drawn}
      refusal={at === refusedAt ? refusal : undefined}
    />
  ));
  return (
    <form
      id="editor"
      method="post"
      action={editorPath(id)}
      class="stack"
      autocomplete="off"
      novalidate
      data-focus={focus}
    >
      {/* Enter presses a form's first button, which must therefore change nothing. */}
      <button hidden />
      <About draft={draft} />
      <Overview cards={cards} findingOf={findingOf} />
      {removed ? rows.toSpliced(removed.at, 0, <Removed />) : rows}
      {cards.length < FORM_LIMITS.questions && <AddQuestion />}
      <SaveBar />
    </form>
  );
}

function About({ draft }: { draft: Draft }) {
  const say = words();
  const languages: [string, string][] = [['', say.detected], ...Object.entries(LANGUAGE_NAMES)];
  return (
    <div id="about" class="card stack">
      <Field label={say.title}>
        <input
          id="title"
          name="title"
          value={draft.title}
          maxlength={FORM_LIMITS.nameChars}
          placeholder={formWords().untitled}
        />
      </Field>
      <div class="about">
        <Field label={say.description}>
          <textarea id="description" name="description" rows={2}>
            {draft.description}
          </textarea>
        </Field>
        <Field label={say.language} hint={say.languageHint}>
          <Select id="language" name="language" options={languages} chosen={draft.language ?? ''} />
        </Field>
      </div>
    </div>
  );
}

function Removed() {
  const say = words();
  return (
    <p class="cluster removed hint">
      {say.removed}
      <button id="undo" class="button small" {...editing('undo')}>
        {say.undo}
      </button>
    </p>
  );
}

function AddQuestion() {
  return (
    <fieldset id="add" class="add">
      <legend>{words().add}</legend>
      <div class="cluster">
        {Object.entries(formWords().types).map(([type, label]) => (
          <button class="button small" {...editing('add', undefined, type)}>
            <Icon name="plus" />
            {label}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

function SaveBar() {
  const say = words();
  return (
    <div id="save" class="save-bar joined">
      <p class="hint">
        <span class="kept">{say.kept}</span>
        <span class="keeping">{say.keeping}</span>
        <span class="not-kept" role="alert">
          {say.notKept}
        </span>
      </p>
      <button class="button primary" name="save">
        {say.save}
      </button>
    </div>
  );
}
