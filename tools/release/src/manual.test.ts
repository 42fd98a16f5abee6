import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { settingFacts } from './promises/settings.js';
import { blocksIn } from './testing/readme.js';
import { APPS, LIBS, ROOT } from './workspace.js';

const read = (path) => readFileSync(path, 'utf8');
const PAGES = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
const DOCS = PAGES.map((name) => join(ROOT, 'docs', name));
const READMES = [ROOT, ...[...LIBS, ...APPS].map(({ folder }) => folder)].map((folder) =>
  join(folder, 'README.md'),
);

function anchorsOf(page) {
  const headings = read(page).match(/(?<=^#+ ).+/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function isBroken(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
}

test('every link between pages leads somewhere', () => {
  const broken = [...READMES, ...DOCS].flatMap((page) => {
    const links = read(page).match(/(?<=\]\()(?!https?:)[^)]+/g) ?? [];
    return links.filter((link) => isBroken(page, link)).map((link) => `${page}: ${link}`);
  });
  expect(broken).toEqual([]);
});

test('the README lists every page', () => {
  const readme = read(join(ROOT, 'README.md'));
  expect(PAGES.filter((name) => !readme.includes(`](docs/${name})`))).toEqual([]);
});

test('every setting is in the manual', () => {
  const manual = DOCS.map(read).join('\n');
  // The providers share these two, which are described once.
  const names = settingFacts().map((name) =>
    name.replace(/.*(?=_TIMEOUT_SECONDS|_MAX_TOKENS)/, ''),
  );
  expect(names).toContain('QUAESTIO_TOOLSETS');
  expect(names.filter((name) => !manual.includes(`${name}\``))).toEqual([]);
});

test('the walk-through quotes the topic that it adds', () => {
  const topics = join(ROOT, 'libs/prover/src/topics');
  const example = join(topics, 'triangular-numbers');
  const files = [
    join(topics, 'all.ts'),
    ...readdirSync(example).map((name) => join(example, name)),
  ];
  const source = files.map(read).join('\n');
  const guide = read(join(ROOT, 'docs/contributing.md'));
  const quoted = [...blocksIn(guide, 'ts'), ...blocksIn(guide, 'text').join('').split('\n')];
  expect(quoted).not.toEqual(['']);
  expect(quoted.filter((code) => !source.includes(code))).toEqual([]);
});
