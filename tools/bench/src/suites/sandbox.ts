import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { type CodeRun, InputError, parseSettings } from '@quaestio/contracts';
import { createQuaestio } from '@quaestio/runtime';
import { WORKSPACE } from '../harness/suite.js';
import { printTable } from '../harness/table.js';
import { interleave, median, timed } from '../harness/timing.js';

const ROUNDS = 31;
const CONCURRENT_CALLS = 20;

/** The sandbox's own limits, as flags. */
const DOCKER_RUN = `run --rm --interactive --pull=never --network=none --read-only
  --tmpfs=/tmp:rw,noexec,nosuid,nodev,size=32m --shm-size=8m --user=65534:65534 --cap-drop=ALL
  --security-opt=no-new-privileges --memory=256m --memory-swap=256m --cpus=1 --pids-limit=64
  --ulimit=core=0 --ulimit=nofile=256 --ulimit=cpu=8 --log-driver=none`.split(/\s+/);

/** Each gives what a program that prints the number printed. */
type Contenders = Record<'Quaestio' | 'docker run', (number: number) => Promise<string>>;

export async function run(): Promise<void> {
  const engine = await openEngine();
  Object.assign(process.env, engine.environment);
  const settings = parseSettings(engine.environment);
  const quaestio = createQuaestio(settings);
  const contenders = (language: string, printer: string, peer: string[]): Contenders => ({
    Quaestio: async (number) =>
      outputOf(await quaestio.code.run({ language, code: `${printer}(${number})` })),
    'docker run': (number) => dockerRun([...peer, `${printer}(${number})`]),
  });
  const { pythonImage, nodeImage } = settings.sandbox;
  const python = contenders('python', 'print', [pythonImage, 'python3', '-c']);
  const javascript = contenders('javascript', 'console.log', [nodeImage, 'node', '-e']);
  try {
    const rows = [await compareOne('Python', python), await compareOne('JavaScript', javascript)];
    printTable(`A trivial program: medians of ${ROUNDS} interleaved runs`, rows);
    await compareMany(python);
  } finally {
    await quaestio.close();
    await engine.stop();
  }
}

async function compareOne(language: string, contenders: Contenders) {
  const samples = await interleave(ROUNDS, {
    ours: () => timed(() => contenders.Quaestio(1)),
    peer: () => timed(() => contenders['docker run'](1)),
  });
  const ours = median(samples.ours.map(({ ms }) => ms));
  const peer = median(samples.peer.map(({ ms }) => ms));
  return { Language: language, 'Quaestio (ms)': ours, 'docker run (ms)': peer, Ratio: ours / peer };
}

async function compareMany(contenders: Contenders): Promise<void> {
  const rows = [];
  for (const [name, print] of Object.entries(contenders)) {
    const { result, ms } = await timed(() =>
      Promise.all(Array.from({ length: CONCURRENT_CALLS }, (_, number) => print(number))),
    );
    const right = result.filter((output, number) => output === `${number}\n`).length;
    rows.push({ Runner: name, Completed: right, 'All done (ms)': ms });
  }
  printTable(`${CONCURRENT_CALLS} calls at once, in Python`, rows);
}

function outputOf({ status, stdout, stderr, warnings }: CodeRun): string {
  if (status === 'completed') return stdout;
  const why = [...warnings, stderr].join(' ');
  throw status === 'unavailable' ? new InputError('Docker', why) : new Error(why);
}

async function dockerRun(args: string[]): Promise<string> {
  const running = promisify(execFile)('docker', [...DOCKER_RUN, ...args]);
  running.child.stdin?.end();
  return (await running).stdout;
}

/** The engine that the integration tests use. */
async function openEngine() {
  const server = spawn(process.execPath, [join(WORKSPACE, 'tools/docker/serve.js')], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  const line = await createInterface({ input: server.stdout })[Symbol.asyncIterator]().next();
  if (line.done) throw new InputError('Docker', 'this suite needs an engine');
  return {
    environment: JSON.parse(line.value) as Record<string, string>,
    async stop() {
      server.stdin.end();
      await ended;
    },
  };
}
