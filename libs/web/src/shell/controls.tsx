import { randomUUID } from 'node:crypto';
import type { Child, JSX, PropsWithChildren } from 'hono/jsx';
import { Icon, type IconName } from './icons.js';
import { shellWords } from './words.js';

/** Labels the one control that is its child. */
export function Field(props: PropsWithChildren<{ label: Child; hint?: Child }>) {
  return (
    <label class="field">
      <span class="label">{props.label}</span>
      {props.children}
      {props.hint && <span class="hint">{props.hint}</span>}
    </label>
  );
}

type InputProps = JSX.IntrinsicElements['input'];

/** A checkbox, or with `type` a radio button, and its words. */
export function Choice({ children, ...input }: PropsWithChildren<InputProps>) {
  return (
    <label class="choice">
      <input type="checkbox" {...input} />
      <span>{children}</span>
    </label>
  );
}

type SelectProps = JSX.IntrinsicElements['select'] & {
  /** Each value with its label. */
  options: [value: string, label: string][];
  chosen?: string | undefined;
};

export function Select({ options, chosen, ...select }: SelectProps) {
  return (
    <select {...select}>
      {options.map(([value, label]) => (
        <option value={value} selected={value === chosen}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** A file input that is also a place to drop one. Choosing a file sends its form. */
export function FileDrop({ hint, ...input }: InputProps & { hint: string }) {
  return (
    <label class="drop">
      <Icon name="upload" />
      <strong class="idle">{shellWords().chooseFile}</strong>
      <span role="status">
        <strong class="busy">{shellWords().reading}</strong>
      </span>
      <span class="hint">{hint}</span>
      <input type="file" name="file" required data-sends {...input} />
    </label>
  );
}

/** Text to take elsewhere, with a button that copies it. */
export function Copyable({ label, text }: { label: string; text: string }) {
  const say = shellWords();
  return (
    <div class="copyable" role="group" aria-label={label}>
      <pre>{text}</pre>
      <button type="button" class="button small" data-copied={say.copied}>
        <Icon name="copy" />
        <span aria-live="polite">{say.copy}</span>
      </button>
    </div>
  );
}

/** A button that posts to an address, with nothing to fill in. */
export function Action(props: PropsWithChildren<{ to: string; class?: string }>) {
  return (
    <form method="post" action={props.to}>
      <button class={props.class}>{props.children}</button>
    </form>
  );
}

/** A button that unfolds its children: links, actions and confirmations. */
export function Menu({
  label,
  icon,
  children,
}: PropsWithChildren<{ label: string; icon?: IconName }>) {
  return (
    <details class="menu">
      <summary class="button">
        {icon && <Icon name={icon} />}
        {label}
        <Icon name="unfold" />
      </summary>
      <div class="menu-items">{children}</div>
    </details>
  );
}

interface ConfirmProps {
  to: string;
  label: string;
  question: string;
  consequence: string;
  class?: string;
}

/** An action that cannot be undone, so it asks first. */
export function Confirm({ to, label, question, consequence, ...button }: ConfirmProps) {
  const id = randomUUID();
  return (
    <>
      <button type="button" class={button.class ?? 'button small'} data-opens={id}>
        {label}
      </button>
      <dialog id={id} aria-label={question}>
        <form method="post" action={to} class="stack">
          <h2>{question}</h2>
          <p>{consequence}</p>
          <div class="cluster end">
            <button class="button" formmethod="dialog">
              {shellWords().cancel}
            </button>
            <button class="button danger">{label}</button>
          </div>
        </form>
      </dialog>
    </>
  );
}
