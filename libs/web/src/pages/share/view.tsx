import type { Form } from '@quaestio/contracts';
import { escapeMarkup } from '@quaestio/contracts/internal';
import { isLocal } from '../../access/origin.js';
import { FormFrame } from '../../forms/frame.js';
import { formPath } from '../../forms/paths.js';
import { Copyable } from '../../shell/controls.js';
import { Time } from '../../shell/format.js';
import { Empty, Notice } from '../../shell/parts.js';
import { words } from './words.js';

export function SharePage({ form, link }: { form: Form; link: string | null }) {
  const say = words();
  return (
    <FormFrame form={form} tab="share">
      {link ? (
        <>
          <Timetable form={form} />
          {isLocal(link) && (
            <Notice tone="doubt">
              {say.local} <code>quaestio web --host 0.0.0.0</code>
            </Notice>
          )}
          <Ways form={form} link={link} />
        </>
      ) : (
        <Empty title={say.private}>
          <p>{say.privateAdvice}</p>
        </Empty>
      )}
    </FormFrame>
  );
}

function Timetable({ form: { state, opens_at, closes_at } }: { form: Form }) {
  const say = words();
  if (state === 'closed') return <Notice tone="neutral">{say.closed}</Notice>;
  const [event, at] = state === 'scheduled' ? [say.opens, opens_at] : [say.closes, closes_at];
  if (at === null) return null;
  return (
    <Notice tone="info">
      {event} <Time at={at} />.
    </Notice>
  );
}

function Ways({ form, link }: { form: Form; link: string }) {
  const say = words();
  const qr = formPath(form.slug, 'qr.svg');
  const title = escapeMarkup(form.title);
  const snippet = `<iframe src="${link}" title="${title}" width="100%" height="720"></iframe>`;
  return (
    <div class="ways">
      <div class="card rows">
        <Way label={say.link} hint={say.linkHint} text={link} />
        <Way label={say.embed} hint={say.embedHint} text={snippet} />
      </div>
      <div class="card stack qr">
        <img src={qr} alt={say.qr} width="224" height="224" />
        <a class="button" href={qr} target="_blank">
          {say.enlarge}
        </a>
      </div>
    </div>
  );
}

function Way({ label, hint, text }: { label: string; hint: string; text: string }) {
  return (
    <section class="stack tight">
      <h2>{label}</h2>
      <p class="hint">{hint}</p>
      <Copyable label={label} text={text} />
    </section>
  );
}
