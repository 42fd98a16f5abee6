import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { APPS, LIBS } from '../workspace.js';

/** `fixtures/format-1.db` or `fixtures/report-v2.json`, or a file in a folder of such a name. */
const SAMPLE = /\/fixtures\/((?:format-|[a-z-]+-v)\d.*)/;

/** Each stored format's sample, which its package's tests open, with a digest so that it never changes. */
export function formatFacts(): string[] {
  return [...LIBS, ...APPS].flatMap(({ folder }) =>
    readdirSync(join(folder, 'src'), { recursive: true, encoding: 'utf8' }).flatMap((name) => {
      const path = join(folder, 'src', name);
      const sample = SAMPLE.exec(`/${name.replaceAll('\\', '/')}`)?.[1];
      if (!sample || !statSync(path).isFile()) return [];
      const digest = createHash('sha256').update(readFileSync(path)).digest('hex');
      return `${basename(folder)} ${sample} ${digest.slice(0, 16)}`;
    }),
  );
}
