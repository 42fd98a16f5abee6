import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { currentContextHosts, namedContextHost } from './contexts.js';

/** The folder in which `docker context create colima-work` keeps it. */
const ID = '53d48f323a25837c7e5ca575f24f3e2068faa6322a7c94c28f7c04b2ad1b5c17';

const root = mkdtempSync(join(tmpdir(), 'quaestio-contexts-'));
afterAll(() => rmSync(root, { recursive: true }));

function machineUsing(Host, environment = {}) {
  const home = mkdtempSync(join(root, 'home-'));
  const folder = join(home, '.docker/contexts/meta', ID);
  mkdirSync(folder, { recursive: true });
  const context = { Name: 'colima-work', Endpoints: { docker: { Host, SkipTLSVerify: false } } };
  writeFileSync(join(folder, 'meta.json'), JSON.stringify(context));
  writeFileSync(join(home, '.docker/config.json'), '{"auths":{},"currentContext":"colima-work"}');
  return { home, environment };
}

test('the current context counts when its engine is on this machine', () => {
  for (const host of ['unix:///work/docker.sock', 'npipe:////./pipe/work']) {
    expect(currentContextHosts(machineUsing(host))).toEqual([host]);
  }
  expect(currentContextHosts(machineUsing('ssh://ana@a.invalid'))).toEqual([]);
  expect(currentContextHosts(machineUsing('unix:///a', { DOCKER_CONFIG: root }))).toEqual([]);
  expect(currentContextHosts(machineUsing('unix:///a', { DOCKER_CONTEXT: 'default' }))).toEqual([]);
});

test('DOCKER_CONTEXT may name any engine, and one that cannot be used is told', () => {
  const named = (DOCKER_CONTEXT) => machineUsing('ssh://ana@a.invalid', { DOCKER_CONTEXT });
  expect(namedContextHost(named('colima-work'))).toBe('ssh://ana@a.invalid');
  expect(namedContextHost(named('default'))).toBeUndefined();
  expect(() => namedContextHost(named('other'))).toThrow(/names no context/);
  const secured = named('colima-work');
  mkdirSync(join(secured.home, '.docker/contexts/tls', ID), { recursive: true });
  expect(() => namedContextHost(secured)).toThrow(/DOCKER_CERT_PATH/);
});
