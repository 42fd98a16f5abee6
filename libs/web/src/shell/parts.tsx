import type { Child, PropsWithChildren } from 'hono/jsx';
import { Icon, type IconName } from './icons.js';

export type Tone = 'neutral' | 'info' | 'good' | 'doubt' | 'bad';

const TONE_ICONS: Record<Tone, IconName> = {
  neutral: 'info',
  info: 'info',
  good: 'check',
  doubt: 'alert',
  bad: 'alert',
};

/** A page's title, with its actions as children. */
export function Heading(props: PropsWithChildren<{ title: Child; lead?: Child }>) {
  return (
    <div class="heading">
      <div>
        <h1>{props.title}</h1>
        {props.lead && <p class="lead">{props.lead}</p>}
      </div>
      {props.children && <div class="cluster">{props.children}</div>}
    </div>
  );
}

export function Notice({ tone, children }: PropsWithChildren<{ tone: Tone }>) {
  return (
    <div class={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon name={TONE_ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}

export function Badge(props: PropsWithChildren<{ tone: Tone; icon?: IconName | undefined }>) {
  return (
    <span class={`badge ${props.tone}`}>
      {props.icon && <Icon name={props.icon} />}
      {props.children}
    </span>
  );
}

/** Stands where a list will be, and says how to start it. */
export function Empty({ title, children }: PropsWithChildren<{ title: string }>) {
  return (
    <div class="empty stack">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

interface Tab {
  href: string;
  label: Child;
  isCurrent: boolean;
}

export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }) {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(({ href, label, isCurrent }) => (
        <a href={href} aria-current={isCurrent ? 'page' : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}

/** A table that scrolls sideways on a phone, by keyboard too. Its children are the rows. */
export function Table(props: PropsWithChildren<{ label: string; columns: Child[] }>) {
  return (
    <div class="table" role="region" aria-label={props.label} tabindex={0}>
      <table>
        <thead>
          <tr>
            {props.columns.map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>{props.children}</tbody>
      </table>
    </div>
  );
}

export function Figures({ of }: { of: [label: string, value: Child][] }) {
  return (
    <dl class="figures">
      {of.map(([label, value]) => (
        <div>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
