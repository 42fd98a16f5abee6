import { fileURLToPath } from 'node:url';
import { pythonWith, runPython } from '../../harness/python.js';
import { inScratchFolder } from '../../harness/scratch.js';
import { confinedTo, createKey, QUAESTIO, serveQuaestio } from '../../harness/served.js';
import { printTable } from '../../harness/table.js';

const CLIENT = 'mcp==2.4.1';
const SCRIPT = fileURLToPath(new URL('drive.py', import.meta.url));
/** The client's default, which tries server/discover first, and the older handshake. */
const MODES = ['auto', 'legacy'];

interface Outcome {
  version: string;
  tools: number;
  checks: number;
  failures: string[];
}

export async function run(): Promise<void> {
  const python = pythonWith([CLIENT]);
  await inScratchFolder(async (folder) => {
    const env = confinedTo(folder);
    const authorization = `Bearer ${createKey(env)}`;
    const server = await serveQuaestio(env);
    const command = process.execPath;
    const ways = {
      stdio: { command, args: [QUAESTIO], env },
      HTTP: { url: server.url, headers: { authorization } },
      bridge: {
        command,
        args: [QUAESTIO, 'connect', server.url],
        env: { ...env, QUAESTIO_AUTHORIZATION: authorization },
      },
    };
    try {
      const rows = Object.entries(ways).flatMap(([name, way]) =>
        MODES.map((mode) => rowOf(name, runPython<Outcome>(python, SCRIPT, { way, mode }))),
      );
      printTable(`The official Python client, ${CLIENT}`, rows);
    } finally {
      await server.kill();
    }
  });
}

function rowOf(way: string, { version, tools, checks, failures }: Outcome) {
  for (const failure of failures) console.error(`${way}, ${version}: ${failure}`);
  if (failures.length > 0) process.exitCode = 1;
  return {
    Over: way,
    MCP: version,
    Tools: tools,
    Passed: `${checks - failures.length} of ${checks}`,
  };
}
