// Builds all that a browser downloads. From the sources this runs on import; a build keeps the result.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, type Plugin } from 'esbuild';
import subsetFont from 'subset-font';
import { MATH_GLYPHS } from './math-glyphs.js';

export interface BuiltAssets {
  /** Changes whenever any file does. */
  version: string;
  /** Each file by its path, gzipped and in base64. */
  files: Record<string, string>;
}

const SOURCES = fileURLToPath(new URL('..', import.meta.url));
const OUTPUT = join(SOURCES, 'built');
/** A folder's script and its style sheet. */
const ENTRY_POINT = /(?:^|[\\/])(?:page\.browser\.ts|page\.css|icon\.svg)$/;
const BROWSERS = ['chrome109', 'firefox115', 'safari15.4'];

const mathFontSubset: Plugin = {
  name: 'math-font-subset',
  setup(bundler) {
    bundler.onLoad({ filter: /stix-two-math.*\.woff2$/ }, async ({ path }) => ({
      contents: await subsetFont(readFileSync(path), MATH_GLYPHS, { targetFormat: 'woff2' }),
      loader: 'file',
    }));
  },
};

const { outputFiles, metafile } = await build({
  absWorkingDir: SOURCES,
  entryPoints: readdirSync(SOURCES, { recursive: true, encoding: 'utf8' })
    .filter((path) => ENTRY_POINT.test(path))
    .map((path) => `./${path}`),
  outbase: SOURCES,
  outdir: OUTPUT,
  loader: { '.woff2': 'file', '.svg': 'copy' },
  plugins: [mathFontSubset],
  target: BROWSERS,
  format: 'esm',
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  write: false,
});

/** MathLive asks for its fonts by name, from a folder that a script tells it. */
function mathliveFonts(): [string, Uint8Array][] {
  const styleSheet = createRequire(import.meta.url).resolve('mathlive/fonts.css');
  const folder = join(dirname(styleSheet), 'fonts');
  return readdirSync(folder).map((name) => [`mathlive/${name}`, readFileSync(join(folder, name))]);
}

const contents: [string, Uint8Array][] = [
  ...outputFiles.map(({ path, contents }): [string, Uint8Array] => [
    relative(OUTPUT, path).replaceAll('\\', '/'),
    contents,
  ]),
  ...mathliveFonts(),
];
const files = Object.fromEntries(
  contents.map(([path, bytes]) => [path, gzipSync(bytes).toString('base64')]),
);
const version = createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 12);

export const inputs = Object.keys(metafile.inputs).map((path) => join(SOURCES, path));

const built: BuiltAssets = { version, files };
export default built;
