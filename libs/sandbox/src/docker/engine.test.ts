import { freeHost, standInEngine } from '../testing/stand-in-engine.js';
import { connectionTo, usualHosts, withoutCredentials } from './addresses.js';
import { findEngine } from './engine.js';

const find = (dockerHost, hosts = []) =>
  findEngine({ dockerHost, usualHosts: hosts, environment: {} });

test('the usual hosts cover rootless Docker, Docker Desktop, Podman and Windows', () => {
  const machine = { platform: 'linux', environment: {}, home: '/home/ana', uid: 1000 };
  expect(usualHosts(machine)).toEqual(
    expect.arrayContaining([
      'unix:///run/user/1000/docker.sock',
      'unix:///home/ana/.docker/run/docker.sock',
      'unix:///var/run/docker.sock',
      'unix:///run/user/1000/podman/podman.sock',
    ]),
  );
  expect(
    usualHosts({ ...machine, platform: 'darwin', environment: { TMPDIR: '/var/folders/a/T/' } }),
  ).toContain('unix:///var/folders/a/T/podman/podman-machine-default-api.sock');
  const environment = { XDG_RUNTIME_DIR: '/x' };
  expect(usualHosts({ ...machine, environment })[0]).toBe('unix:///x/docker.sock');
  expect(usualHosts({ ...machine, platform: 'win32' })[0]).toBe('npipe:////./pipe/docker_engine');
});

test.each([
  ['unix:///a/d.sock', { socketPath: '/a/d.sock' }],
  ['npipe:////./pipe/a', { socketPath: '//./pipe/a' }],
  ['tcp://a.invalid', { host: 'a.invalid', port: 2375, protocol: 'http' }],
  ['a.invalid:2376', { host: 'a.invalid', port: '2376', protocol: 'https' }],
  ['ssh://ana@a.invalid', { protocol: 'ssh', username: 'ana', port: 22 }],
])('%s is read as an address', (host, connection) => {
  expect(connectionTo(host, {})).toMatchObject(connection);
});

test('an address is shown without its password', () => {
  expect(withoutCredentials('tcp://ana:secret@a.invalid:1')).toBe('tcp://a.invalid:1');
});

test('DOCKER_HOST is used alone, even when nothing listens there', async () => {
  const usual = await standInEngine();
  await expect(find(freeHost(), [usual.host])).rejects.toThrow(/systemctl start docker/);
  await expect(find('ftp://', [usual.host])).rejects.toThrow(/DOCKER_HOST must be like/);
  expect(usual.requests).toEqual([]);
});

test('without it, the first usual engine that can hold a sandbox is taken', async () => {
  const windows = await standInEngine({ OSType: 'windows' });
  const first = await standInEngine({ SwapLimit: false });
  const second = await standInEngine();
  const { warnings } = await find(undefined, [freeHost(), windows.host, first.host, second.host]);
  expect(warnings).toEqual(['The engine reports that it cannot limit swap.']);
  expect(second.requests).toEqual([]);
});

test('when none can, the fault of one that answered is told', async () => {
  const { host } = await standInEngine({ CgroupDriver: 'none' });
  await expect(find(undefined, [freeHost(), host])).rejects.toThrow(/can enforce no limit/);
  await expect(find(undefined, [freeHost()])).rejects.toThrow(/Install Docker or Podman/);
});
