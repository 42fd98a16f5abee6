import { createHash } from 'node:crypto';
import { html, raw } from 'hono/html';

const digest = (source: string) =>
  `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

/** The head of a page that loads nothing, and has no style or script but its own. */
export function pageHead(title: string, style: string, script?: string) {
  const scripts = script === undefined ? '' : `; script-src ${digest(script)}`;
  const policy = `default-src 'none'; style-src ${digest(style)}${scripts}`;
  return html`<head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta http-equiv="Content-Security-Policy" content="${raw(policy)}" />
    <title>${title}</title>
    ${raw(`<style>${style}</style>`)}
  </head>`;
}
