import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { settingFacts } from './promises/settings.js';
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
  // The providers share these five, which are described once.
  const providerField = /_(?:BASE_URL|API_KEY|MODEL|TIMEOUT_SECONDS|MAX_TOKENS)$/;
  const names = settingFacts().map((name) =>
    name.replace(/^QUAESTIO_/, '').replace(providerField, ''),
  );
  expect(names).toContain('TOOLSETS');
  expect(names.filter((name) => !manual.includes(`${name}\``))).toEqual([]);
});
