import { LANGUAGES } from '@quaestio/contracts';
import type { PropsWithChildren } from 'hono/jsx';
import { assetUrl } from '../assets/assets.js';
import { Action, Menu } from './controls.js';
import { Document, type DocumentProps } from './document.js';
import { LANGUAGE_NAMES } from './language.js';
import { currentVisit, type Owner } from './visit.js';
import { shellWords } from './words.js';

const SECTIONS = { forms: '/forms', solve: '/solve', materials: '/materials' };
type Section = keyof typeof SECTIONS;

interface PanelProps extends DocumentProps {
  section?: Section;
  width?: 'narrow';
}

/** A page with the site's header and footer. */
export function Panel({ title, uses, section, width, children }: PropsWithChildren<PanelProps>) {
  const { owner } = currentVisit().var;
  return (
    <Document title={`${title} · Quaestio`} uses={uses}>
      <a class="skip" href="#content">
        {shellWords().skip}
      </a>
      <header class="masthead">
        <a class="brand" href="/">
          <img src={assetUrl('shell/icon.svg')} alt="" width="28" height="28" />
          Quaestio
        </a>
        {owner && <Sections current={section} />}
        {owner && <Account owner={owner} />}
      </header>
      <main id="content" class={`page stack loose ${width ?? ''}`}>
        {children}
      </main>
      <footer class="colophon">
        <Languages />
      </footer>
    </Document>
  );
}

function Sections({ current }: { current: Section | undefined }) {
  const say = shellWords();
  return (
    <nav class="sections" aria-label={say.sections}>
      {(Object.keys(SECTIONS) as Section[]).map((section) => (
        <a href={SECTIONS[section]} aria-current={section === current ? 'true' : undefined}>
          {say[section]}
        </a>
      ))}
    </nav>
  );
}

function Account({ owner }: { owner: Owner }) {
  const say = shellWords();
  return (
    <Menu label={say.account} icon="user">
      <p class="muted">{owner.name}</p>
      {currentVisit().var.site.keys && <a href="/profile/api-keys">{say.apiKeys}</a>}
      <a href="/saldo">{say.balance}</a>
      <Action to="/sign-out">{say.signOut}</Action>
    </Menu>
  );
}

export function Languages() {
  const { req, var: variables } = currentVisit();
  // What answers a POST has no address to come back to.
  const path = req.method === 'GET' ? '' : '/';
  return (
    <nav class="cluster" aria-label={shellWords().language}>
      {LANGUAGES.map((language) => (
        <a
          href={`${path}?${new URLSearchParams({ ...req.query(), lang: language })}`}
          lang={language}
          aria-current={language === variables.language ? 'true' : undefined}
        >
          {LANGUAGE_NAMES[language]}
        </a>
      ))}
    </nav>
  );
}
