import type { PropsWithChildren } from 'hono/jsx';
import { Field, FileDrop } from '../../shell/controls.js';
import { Panel } from '../../shell/panel.js';
import { Heading } from '../../shell/parts.js';
import { words } from './words.js';

/** Its children say why the last try gave no form. */
export function ImportPage({ pasted = '', children }: PropsWithChildren<{ pasted?: string }>) {
  const say = words();
  return (
    <Panel title={say.title} section="forms" width="narrow">
      <Heading title={say.title} lead={say.lead} />
      {children}
      <form method="post" enctype="multipart/form-data">
        <FileDrop hint={say.fileHint} />
      </form>
      <form method="post" class="card stack">
        <Field label={say.paste}>
          <textarea name="pasted" rows={9} required placeholder={say.example}>
            {pasted}
          </textarea>
        </Field>
        <div class="cluster">
          <button class="button primary">{say.read}</button>
        </div>
      </form>
    </Panel>
  );
}
