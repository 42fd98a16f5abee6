import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { testInstalledCommands } from './testing/installed-commands.js';
import { emptyProject, run, scratchFolder } from './testing/project.js';
import { APPS, packageAt, ROOT } from './workspace.js';

const scratch = scratchFolder();
const project = emptyProject(join(scratch, 'project'));

/** A repository of the working tree as it stands, so that uncommitted changes are tested too. */
async function repositoryOfCheckout() {
  const repository = join(scratch, 'quaestio.git');
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  const git = (...args) =>
    run('git', [`--git-dir=${repository}`, `--work-tree=${ROOT}`, ...author, ...args], {
      cwd: ROOT,
    });
  await run('git', ['init', '--bare', repository]);
  await git('add', '--all');
  await git('commit', '--no-gpg-sign', '--no-verify', '--message=Snapshot');
  return `git+${pathToFileURL(repository)}`;
}

beforeAll(async () => project.install(await repositoryOfCheckout()));

test("the root package has the apps' commands and dependencies", () => {
  const root = packageAt(ROOT);
  expect(Object.keys(root.bin).sort()).toEqual(APPS.flatMap(({ bin }) => Object.keys(bin)).sort());
  expect(root.dependencies).toEqual(Object.assign({}, ...APPS.map((app) => app.dependencies)));
});

testInstalledCommands(project);
