import type { Child, PropsWithChildren } from 'hono/jsx';
import { Document } from '../../shell/document.js';
import { Languages } from '../../shell/panel.js';

/** The page around a form. It has no link to the rest of the site, which is the owner's. */
export function Frame({ title, bar, children }: PropsWithChildren<{ title: string; bar?: Child }>) {
  return (
    <Document title={title} uses={['respond']}>
      {bar}
      <main class="page narrow stack loose respond">{children}</main>
      <footer class="colophon">
        <Languages />
      </footer>
    </Document>
  );
}
