import type {
  AddedMaterial,
  InputError,
  MaterialList,
  SearchResult,
  StoredMaterial,
} from '@quaestio/contracts';
import { Confirm, Field, FileDrop } from '../../shell/controls.js';
import { Time } from '../../shell/format.js';
import { Icon } from '../../shell/icons.js';
import { Refused, Warnings } from '../../shell/library-says.js';
import { Panel } from '../../shell/panel.js';
import { Empty, Heading, Notice } from '../../shell/parts.js';
import { shellWords } from '../../shell/words.js';
import { Passages } from './passages.js';
import { words } from './words.js';

export interface News {
  search?: { query: string } & SearchResult;
  result?: AddedMaterial | undefined;
  error?: InputError | undefined;
  isOfFile?: boolean;
}

export function MaterialsPage({
  list,
  search,
  result,
  error,
  isOfFile,
}: News & { list: MaterialList }) {
  const say = words();
  return (
    <Panel title={say.title} section="materials" width="narrow">
      <Heading title={say.title} lead={say.lead} />
      <Refused error={error} said={isOfFile ? shellWords().unreadable : undefined} />
      {result && <Notice tone="good">{say.added(result.title)}</Notice>}
      <Warnings of={[list, search, result].flatMap((part) => part?.warnings ?? [])} />
      {list.count === 0 ? (
        <Empty title={say.none}>
          <p>{say.noneAdvice}</p>
        </Empty>
      ) : (
        <>
          <Search search={search} />
          <ul class="card rows">
            {list.materials.map((material) => (
              <Material material={material} />
            ))}
          </ul>
        </>
      )}
      <form method="post" action="/materials/file" enctype="multipart/form-data">
        <FileDrop hint={say.fileHint} />
      </form>
      <PasteForm />
    </Panel>
  );
}

function Search({ search }: Pick<News, 'search'>) {
  const say = words();
  return (
    <>
      <form action="/materials" role="search" class="joined">
        <input
          type="search"
          name="query"
          value={search?.query}
          aria-label={say.searchLabel}
          placeholder={say.searchLabel}
        />
        <button class="button">
          <Icon name="search" />
          {say.search}
        </button>
      </form>
      {search?.hits.length === 0 && <Notice tone="neutral">{say.nothingFound}</Notice>}
      {search && search.hits.length > 0 && <Passages label={say.found} hits={search.hits} />}
    </>
  );
}

function Material({ material }: { material: StoredMaterial }) {
  const say = words();
  const { document_id, title, passages, added_at } = material;
  return (
    <li class="joined">
      <div>
        <strong>{title}</strong>
        <p class="hint">
          {say.passages(passages)} · <Time at={added_at} />
        </p>
      </div>
      <Confirm
        to={`/materials/remove?${new URLSearchParams({ id: document_id })}`}
        label={say.remove}
        question={say.askRemove(title)}
        consequence={say.removal}
      />
    </li>
  );
}

function PasteForm() {
  const say = words();
  return (
    <details class="card folding">
      <summary>{say.paste}</summary>
      <form method="post" action="/materials/text" class="stack">
        <Field label={say.name}>
          <input name="title" required />
        </Field>
        <Field label={say.content}>
          <textarea name="content" rows={8} required />
        </Field>
        <div class="cluster">
          <button class="button primary">{say.add}</button>
        </div>
      </form>
    </details>
  );
}
