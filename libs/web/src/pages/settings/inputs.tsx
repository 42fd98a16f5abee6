import type { JSX, PropsWithChildren } from 'hono/jsx';
import { Field } from '../../shell/controls.js';

export function Group({ title, children }: PropsWithChildren<{ title: string }>) {
  return (
    <section class="group">
      <h2>{title}</h2>
      <div class="stack">{children}</div>
    </section>
  );
}

export function Amount({
  label,
  hint,
  ...input
}: JSX.IntrinsicElements['input'] & { label: string; hint?: string }) {
  return (
    <Field label={label} hint={hint}>
      <input type="number" min={0} {...input} />
    </Field>
  );
}

/** The server does not know the teacher's zone, so the page's script converts to and from it. */
export function Moment({ label, name, at }: { label: string; name: string; at: string | null }) {
  return (
    <div>
      <Field label={label}>
        <input type="datetime-local" data-for={name} />
      </Field>
      <input type="hidden" name={name} value={at ?? ''} />
    </div>
  );
}
