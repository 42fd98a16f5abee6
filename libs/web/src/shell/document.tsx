import { raw } from 'hono/html';
import type { PropsWithChildren } from 'hono/jsx';
import { ASSET_ROOT, assetUrl } from '../assets/assets.js';
import { currentVisit } from './visit.js';

export interface DocumentProps {
  title: string;
  /** The folders under `pages` whose `page.css` and `page.browser.ts` are loaded. */
  uses?: string[] | undefined;
}

/** A whole page, with the shell's styles and script, and nothing in its body but the children. */
export function Document({ title, uses = [], children }: PropsWithChildren<DocumentProps>) {
  const folders = ['shell', ...uses.map((name) => `pages/${name}`)];
  const urlsOf = (file: string) => folders.flatMap((folder) => assetUrl(`${folder}/${file}`) ?? []);
  return (
    <>
      {raw('<!doctype html>')}
      <html lang={currentVisit().var.language} data-assets={ASSET_ROOT}>
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <meta name="robots" content="noindex" />
          <title>{title}</title>
          <link rel="icon" href={assetUrl('shell/icon.svg')} />
          {urlsOf('page.css').map((url) => (
            <link rel="stylesheet" href={url} />
          ))}
          {urlsOf('page.browser.js').map((url) => (
            <script type="module" src={url} />
          ))}
        </head>
        <body>{children}</body>
      </html>
    </>
  );
}
