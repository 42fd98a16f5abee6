import type { ApiKey } from '../../api-keys.js';
import { Choice, Confirm, Field } from '../../shell/controls.js';
import { Time } from '../../shell/format.js';
import { News } from '../../shell/news.js';
import { Panel } from '../../shell/panel.js';
import { Badge, Heading } from '../../shell/parts.js';
import { words } from './words.js';

export const KEYS_PATH = '/profile/api-keys';
export const KEY_TYPES = ['agent', 'export'] as const;
export const LABEL_CHARS = 200;

export function KeysPage({ keys }: { keys: ApiKey[] }) {
  const say = words();
  return (
    <Panel title={say.title} width="narrow">
      <Heading title={say.title} lead={say.lead} />
      <News />
      <ul class="card rows">
        {keys.length === 0 && <li class="muted">{say.none}</li>}
        {keys.toReversed().map((key) => (
          <Key record={key} />
        ))}
      </ul>
      <KeyForm />
    </Panel>
  );
}

function Key({ record: { id, label, type, created_at, revoked_at } }: { record: ApiKey }) {
  const say = words();
  return (
    <li class="joined">
      <div>
        <strong>{label ?? id}</strong>
        <p class="hint">
          {say.types[type]} · <code>qk_{id}…</code> · <Time at={created_at} />
        </p>
      </div>
      {revoked_at ? (
        <Badge tone="neutral">{say.revoked}</Badge>
      ) : (
        <Confirm
          to={`${KEYS_PATH}/${id}/revoke`}
          label={say.revoke}
          question={say.askRevoke(label ?? id)}
          consequence={say.revocation}
        />
      )}
    </li>
  );
}

function KeyForm() {
  const say = words();
  return (
    <form method="post" action={KEYS_PATH} class="card stack">
      <h2>{say.newKey}</h2>
      <Field label={say.name}>
        <input name="label" required maxlength={LABEL_CHARS} placeholder={say.nameExample} />
      </Field>
      <fieldset>
        <legend>{say.type}</legend>
        {KEY_TYPES.map((type) => (
          <Choice type="radio" name="type" value={type} checked={type === 'agent'}>
            {say.types[type]}
            <span class="hint">{say.uses[type]}</span>
          </Choice>
        ))}
      </fieldset>
      <div class="cluster">
        <button class="button primary">{say.newKey}</button>
      </div>
    </form>
  );
}
