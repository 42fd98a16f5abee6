// Makes an image from this machine's own Python, Node and shell: no registry, and a few seconds.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

const IMAGE = 'quaestio-tests:local';
const PYTHON = '/usr/bin/python3';
const PROGRAMS = ['/bin/sh', '/usr/bin/dd', '/usr/bin/head', '/usr/bin/timeout', PYTHON];

/** Gives the image's name. */
export async function importLocalImage(host) {
  const programs = [...PROGRAMS, process.execPath];
  const library = pythonLibrary();
  const modules = join(library, 'lib-dynload');
  const linked = [...programs, ...readdirSync(modules).map((name) => join(modules, name))];
  const files = [...programs, library, ...sharedLibraries(linked)];

  const leftOut = ['--exclude=config-3*', '--exclude=test'];
  const tar = spawn(
    'tar',
    ['--create', '--dereference', '--hard-dereference', ...leftOut, ...files],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  const path = `ENV PATH=/usr/bin:/bin:${dirname(process.execPath)}`;
  const docker = spawn('docker', ['--host', host, 'import', '--change', path, '-', IMAGE], {
    stdio: [tar.stdout, 'ignore', 'inherit'],
  });
  const ends = await Promise.all([once(tar, 'exit'), once(docker, 'exit')]);
  tar.stdout.destroy();
  if (ends.some(([code]) => code !== 0)) throw new Error(`${IMAGE} could not be made.`);
  return IMAGE;
}

function pythonLibrary() {
  const program = 'import sysconfig; print(sysconfig.get_path("stdlib"))';
  return execFileSync(PYTHON, ['-c', program], { encoding: 'utf8' }).trim();
}

function sharedLibraries(files) {
  const { stdout } = spawnSync('ldd', files, { encoding: 'utf8' });
  return new Set(stdout.match(/\/\S+(?= \(0x)/g));
}
