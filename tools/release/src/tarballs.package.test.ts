import { existsSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { publint } from 'publint';
import { packagesUsedIn } from './testing/imports.js';
import { testInstalledCommands } from './testing/installed-commands.js';
import { emptyProject, scratchFolder } from './testing/project.js';
import { blocksOf, promisedOutput } from './testing/readme.js';
import { APPS, LIBS, packageAt, ROOT } from './workspace.js';

const PACKAGES = [...LIBS, ...APPS];
const root = packageAt(ROOT);
const scratch = scratchFolder();
const project = emptyProject(join(scratch, 'everything'));
const tarballs = new Map();
const installed = (name) => join(project.folder, 'node_modules', name);

beforeAll(async () => {
  const folders = PACKAGES.map(({ folder }) => folder);
  const packed = await project.npm('pack', '--json', '--pack-destination', scratch, ...folders);
  for (const { name, filename } of JSON.parse(packed)) tarballs.set(name, join(scratch, filename));
  const types = `@types/node@${root.devDependencies['@types/node']}`;
  await project.install(...tarballs.values(), types);
});

describe.each(PACKAGES)('$name', ({ name, dependencies = {} }) => {
  test('passes publint', async () => {
    const { messages } = await publint({ pkgDir: installed(name), pack: false, level: 'warning' });
    expect(messages).toEqual([]);
  });

  test('depends on exactly what it uses', () => {
    expect(Object.keys(dependencies).sort()).toEqual(packagesUsedIn(join(installed(name), 'dist')));
  });

  test("has the project's version, engines and licence", () => {
    const { version, engines, license } = root;
    expect(packageAt(installed(name))).toMatchObject({ version, engines, license });
    const licenceIn = (folder) => readFileSync(join(folder, 'LICENSE'), 'utf8');
    expect(licenceIn(installed(name))).toBe(licenceIn(ROOT));
  });
});

describe('the libraries', () => {
  const exampleOf = ({ folder }) => blocksOf(folder, 'ts')[0];
  const program = ({ folder }) => `${basename(folder)}-example`;

  beforeAll(async () => {
    for (const lib of LIBS) project.write(`${program(lib)}.ts`, exampleOf(lib));
    const compilerOptions = {
      strict: true,
      noUncheckedIndexedAccess: true,
      skipLibCheck: false,
      module: 'nodenext',
      target: 'es2023',
      types: ['node'],
    };
    project.write('tsconfig.json', JSON.stringify({ compilerOptions, include: ['*.ts'] }));
    await project.node(join(ROOT, 'node_modules/typescript/bin/tsc'));
  });

  test.each(LIBS)("the example in $name's README prints what it says", async (lib) => {
    const expected = promisedOutput(exampleOf(lib));
    expect(expected).not.toEqual([]);
    expect((await project.node(`${program(lib)}.js`)).trimEnd().split('\n')).toEqual(expected);
  });

  test.each(LIBS)('$name has the right types', async ({ name }) => {
    const attw = join(ROOT, 'node_modules/@arethetypeswrong/cli/dist/index.js');
    const flags = ['--profile=esm-only', '--no-definitely-typed', '--format=json'];
    const { analysis } = JSON.parse(await project.node(attw, tarballs.get(name), ...flags));
    expect(analysis.types).toEqual({ kind: 'included' });
  });

  test('CommonJS can require each one', async () => {
    const counts = LIBS.map(({ name }) => `Object.keys(require('${name}')).length`);
    project.write('required.cjs', `console.log(JSON.stringify([${counts}]));`);
    expect(Math.min(...JSON.parse(await project.node('required.cjs')))).toBeGreaterThan(0);
  });

  test('the verifier works alone, and brings no OCR, Docker or model SDK', async () => {
    const alone = emptyProject(join(scratch, 'verifier'));
    const needed = ['verifier', 'math', 'contracts'];
    await alone.install(...needed.map((name) => tarballs.get(`@quaestio/${name}`)));
    alone.write('example.js', readFileSync(join(project.folder, 'verifier-example.js')));
    expect(await alone.node('example.js')).toContain('equivalent');
    const heavy = ['tesseract.js', 'unpdf', 'dockerode', 'ai', '@ai-sdk', 'libsql'];
    expect(heavy.filter((name) => existsSync(installed(name)))).toEqual(heavy);
    expect(heavy.filter((name) => existsSync(join(alone.folder, 'node_modules', name)))).toEqual(
      [],
    );
  });

  test('the number words load without mathjs', async () => {
    const alone = emptyProject(join(scratch, 'words'));
    await alone.install(tarballs.get('@quaestio/math'), tarballs.get('@quaestio/contracts'));
    rmSync(join(alone.folder, 'node_modules/mathjs'), { recursive: true });
    alone.write(
      'words.js',
      "import { countingWords } from '@quaestio/math/words'; console.log(countingWords('pt')[3][0]);",
    );
    expect(await alone.node('words.js')).toBe('tres\n');
  });
});

describe('the apps', () => {
  testInstalledCommands(project);

  test.each(APPS)('$name credits the packages in its bundle', ({ name }) => {
    const notices = readFileSync(join(installed(name), 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
    expect(notices).toMatch(/^mathjs \S+ \(Apache-2\.0\)\n[^]*?Apache License/m);
  });
});
