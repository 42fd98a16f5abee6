import { gunzipSync } from 'node:zlib';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import built from './built.precomputed.js';

const GZIPPED = new Map(
  Object.entries(built.files).map(([path, base64]) => [path, Buffer.from(base64, 'base64')]),
);

/** Holds the version, so that a browser may keep each file for good. */
export const ASSET_ROOT = `/assets/${built.version}`;

/** Where a built file is served, if there is one of that path. */
export function assetUrl(path: string): string | undefined {
  return GZIPPED.has(path) ? `${ASSET_ROOT}/${path}` : undefined;
}

/** Any version is answered, so that a page left open through an upgrade still gets its fonts. */
export const assets = new Hono().get('/assets/:version/:path{.+}', (visit) => {
  const { version, path } = visit.req.param();
  const gzipped = GZIPPED.get(path);
  if (!gzipped) return visit.notFound();
  visit.header('Content-Type', getMimeType(path));
  visit.header('Vary', 'Accept-Encoding');
  if (version === built.version) visit.header('Cache-Control', 'max-age=31536000, immutable');
  if (!visit.req.header('Accept-Encoding')?.includes('gzip'))
    return visit.body(gunzipSync(gzipped));
  visit.header('Content-Encoding', 'gzip');
  return visit.body(gzipped);
});
