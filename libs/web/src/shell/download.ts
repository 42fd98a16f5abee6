import { create as contentDisposition } from 'content-disposition';
import type { Context } from 'hono';
import { getMimeType } from 'hono/utils/mime';

/** What a browser shows with no access to the site. */
const VIEWABLE = /\.(?:png|jpe?g|gif|webp|pdf|txt)$/i;

export const isViewable = (name: string) => VIEWABLE.test(name);

/** Its type comes from a short list of endings, and never from its sender. */
export function sendFile(visit: Context, name: string, bytes: Uint8Array, wantsView = false) {
  const isShown = wantsView && isViewable(name);
  return visit.body(new Uint8Array(bytes), 200, {
    'Content-Type': (isShown && getMimeType(name.toLowerCase())) || 'application/octet-stream',
    'Content-Disposition': contentDisposition(name, { type: isShown ? 'inline' : 'attachment' }),
    'Content-Security-Policy': 'sandbox',
  });
}
