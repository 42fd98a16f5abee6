// Runs the official MCP conformance suite against the built server. The arguments are the command
// that starts the suite, which needs Node 22 and so is no dependency of this repository.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { ROOT } from '../bootstrap/processes.js';

const QUAESTIO = join(ROOT, 'apps/mcp-server/bin/quaestio.js');

/** The rest need resources, prompts, logging, tasks or the suite's own test tools. */
const SCENARIOS = {
  '2025-11-25': [
    'server-initialize',
    'server-session-lifecycle',
    'ping',
    'tools-list',
    'server-sse-multiple-streams',
    'dns-rebinding-protection',
  ],
  '2026-07-28': [
    'server-stateless',
    'tools-list',
    'server-sse-multiple-streams',
    'dns-rebinding-protection',
    'caching',
    'http-header-validation',
    'input-required-result-unsupported-methods',
  ],
};

/** Checks within those scenarios that the suite fails for the same lack. */
const INAPPLICABLE = [
  'sep-2575-server-rejects-undeclared-capability',
  'sep-2575-missing-capability-http-400',
  'sep-2575-http-server-no-independent-requests-on-stream',
  'sep-2575-server-no-log-without-loglevel',
  'sep-2549-prompts-list-caching-hints',
  'sep-2549-resources-list-caching-hints',
  'sep-2549-resources-templates-list-caching-hints',
];

/** The suite cannot send a key, so this adds one and changes nothing else. */
async function startKeyProxy(target, key) {
  const proxy = createServer((incoming, outgoing) => {
    const headers = [...incoming.rawHeaders, 'Authorization', `Bearer ${key}`];
    const onward = request(target, { method: incoming.method, headers }, (answer) => {
      pipeline(answer, outgoing.writeHead(answer.statusCode, answer.headers), () => undefined);
    });
    pipeline(incoming, onward, (error) => error && outgoing.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return proxy;
}

async function checksOf([command, ...args], { url, version, scenario, folder }) {
  const output = mkdtempSync(join(folder, 'results-'));
  const flags = ['--url', url, '--spec-version', version, '--scenario', scenario, '-o', output];
  await once(spawn(command, [...args, 'server', ...flags], { stdio: 'ignore' }), 'close');
  const [run] = readdirSync(output);
  if (!run)
    throw new Error(`The suite wrote no results for ${scenario}. Is this Node 22 or later?`);
  return JSON.parse(readFileSync(join(output, run, 'checks.json'), 'utf8'));
}

function outcomeOf({ id, status }) {
  if (status === 'SUCCESS') return 'passed';
  return status === 'SKIPPED' || INAPPLICABLE.includes(id) ? 'inapplicable' : 'failed';
}

function report(title, allChecks) {
  const checks = allChecks.filter(({ status }) => status !== 'INFO');
  const [passed, failed, inapplicable] = ['passed', 'failed', 'inapplicable'].map((outcome) =>
    checks.filter((check) => outcomeOf(check) === outcome),
  );
  console.log(
    `${title}: ${passed.length} passed, ${failed.length} failed, ${inapplicable.length} inapplicable`,
  );
  for (const check of [...failed, ...inapplicable]) {
    console.log(`    ${outcomeOf(check)} ${check.id}: ${check.errorMessage ?? check.description}`);
  }
  if (failed.length > 0 || passed.length === 0) process.exitCode = 1;
}

const suite = process.argv.slice(2);
if (suite.length === 0)
  throw new Error('Give the command that starts the suite: see docs/benchmarks.md');

const folder = mkdtempSync(join(tmpdir(), 'quaestio-conformance-'));
const env = {
  QUAESTIO_DISABLE_DOTENV: '1',
  XDG_DATA_HOME: folder,
  DOCKER_HOST: `unix://${folder}/no-docker.sock`,
};
const key = execFileSync(process.execPath, [QUAESTIO, 'keys', 'create', 'suite'], {
  env,
  stdio: 'pipe',
});
const server = spawn(process.execPath, [QUAESTIO, 'serve', '--http', '--port', '0'], { env });
let proxy;
try {
  const [greeting] = await once(createInterface({ input: server.stderr }), 'line');
  proxy = await startKeyProxy(greeting.split(' ').at(-1), String(key).trim());
  const url = `http://127.0.0.1:${proxy.address().port}/mcp`;
  for (const [version, scenarios] of Object.entries(SCENARIOS)) {
    for (const scenario of scenarios) {
      report(`${version} ${scenario}`, await checksOf(suite, { url, version, scenario, folder }));
    }
  }
} finally {
  proxy?.close();
  server.kill();
  await once(server, 'close');
  rmSync(folder, { recursive: true, force: true });
}
