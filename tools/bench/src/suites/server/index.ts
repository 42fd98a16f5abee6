import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Answer } from '@quaestio/contracts';
import { build } from 'esbuild';
import { inScratchFolder } from '../../harness/scratch.js';
import { QUAESTIO } from '../../harness/served.js';
import { percent, printTable } from '../../harness/table.js';
import { interleave, median, percentile, timed } from '../../harness/timing.js';
import { openSession, type Session } from './session.js';

const STARTS = 31;
const WARM_UP_CALLS = 500;
const CALLS = 2000;

export async function run(): Promise<void> {
  await inScratchFolder(async (folder) => {
    const bare = await bundleBareServer(folder);
    await compareStarts(bare);
    await compareCalls(bare);
  });
}

async function bundleBareServer(folder: string): Promise<string> {
  const outfile = join(folder, 'bare-server.mjs');
  const entryPoints = [fileURLToPath(new URL('bare-server.ts', import.meta.url))];
  await build({ entryPoints, outfile, bundle: true, format: 'esm', platform: 'node' });
  return outfile;
}

async function compareStarts(bare: string): Promise<void> {
  const samples = await interleave(STARTS, {
    Quaestio: () => startOnce(QUAESTIO),
    'Bare server': () => startOnce(bare),
  });
  const bareMs = median(samples['Bare server'].map(({ ms }) => ms));
  const rows = Object.entries(samples).map(([name, starts]) => {
    const startMs = median(starts.map(({ ms }) => ms));
    return {
      Server: name,
      Tools: starts[0]?.tools ?? 0,
      'Spawn to tools/list (ms)': startMs,
      Ratio: startMs / bareMs,
      'Idle memory (MB)': median(starts.map(({ megabytes }) => megabytes)),
    };
  });
  printTable(`Start-up: medians of ${STARTS} interleaved runs`, rows);
}

async function startOnce(script: string) {
  const { result, ms } = await timed(async () => {
    const session = await openSession(script);
    const { tools } = await session.request<{ tools: unknown[] }>('tools/list');
    return { session, tools: tools.length };
  });
  const megabytes = result.session.residentMegabytes();
  await result.session.close();
  return { ms, megabytes, tools: result.tools };
}

async function compareCalls(bare: string): Promise<void> {
  const [ours, peer] = await Promise.all([openSession(QUAESTIO), openSession(bare)]);
  let asked = 0;
  const contenders = {
    solve: () => timed(() => solveArithmetic(ours, ++asked)),
    greet: () => timed(() => peer.request('tools/call', { name: 'greet', arguments: {} })),
  };
  const firstCall = await contenders.solve();
  await interleave(WARM_UP_CALLS, contenders);
  const { solve, greet } = await interleave(CALLS, contenders);

  const latency = (calls: { ms: number }[]) => {
    const times = calls.map(({ ms }) => ms);
    return { 'Median (ms)': median(times), 'p99 (ms)': percentile(times, 99) };
  };
  printTable(`Round trips: ${CALLS} warm calls, one at a time`, [
    {
      Call: 'solve_question, arithmetic',
      ...latency(solve),
      'Memory after (MB)': ours.residentMegabytes(),
      'First call (ms)': firstCall.ms,
      'Verified and right': percent(solve.filter(({ result }) => result).length, CALLS),
    },
    { Call: 'Bare server', ...latency(greet), 'Memory after (MB)': peer.residentMegabytes() },
  ]);
  await Promise.all([ours.close(), peer.close()]);
}

/** Each question differs, so that no cache could answer. True when verified and right. */
async function solveArithmetic(session: Session, seed: number): Promise<boolean> {
  const { structuredContent } = await session.request<{ structuredContent: Answer }>('tools/call', {
    name: 'solve_question',
    arguments: { question: `What is ${seed} + 17 * 3?` },
  });
  return structuredContent.status === 'verified' && structuredContent.answer === String(seed + 51);
}
