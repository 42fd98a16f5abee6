import type { ContainerCreateOptions } from 'dockerode';
import { sandboxLabels } from '../docker/leftovers.js';
import { MIB, RUN_LIMITS } from '../limits.js';
import type { Program } from './program.js';

const NOBODY = '65534:65534';
/** How long after its time limit a container ends by itself, should nobody stop it. */
const GRACE_SECONDS = 3;

/**
 * GNU's `timeout` becomes process 1, which no program in the container can kill or stop. BusyBox's
 * would make the program process 1, so there the shell stays.
 */
const AS_FIRST_PROCESS = '[ -e /bin/busybox ] || exec "$@"; "$@"; exit $?';

export const RUN_POLICY =
  'A fresh container: no network, a read-only root, a non-root user, no capabilities, ' +
  `${RUN_LIMITS.memoryBytes / MIB} MiB of memory, ${RUN_LIMITS.cpus} CPU, ` +
  `${RUN_LIMITS.processes} processes and ${RUN_LIMITS.tmpBytes / MIB} MiB in /tmp.`;

export function lifeSecondsOf(program: Program): number {
  return Math.ceil(program.seconds) + GRACE_SECONDS;
}

export function containerOptions(program: Program): ContainerCreateOptions {
  const lifeSeconds = lifeSecondsOf(program);
  const watchdog = ['timeout', '-s', 'KILL', String(lifeSeconds)];
  return {
    Image: program.image,
    Entrypoint: ['sh', '-c', AS_FIRST_PROCESS, 'sh'],
    Cmd: [...watchdog, 'sh', '-c', startScript(program)],
    Labels: sandboxLabels(),
    User: NOBODY,
    // As the working folder of an image that lacks it, /tmp would be made for root alone.
    WorkingDir: '/',
    Env: ['HOME=/tmp', 'LANG=C.UTF-8'],
    Hostname: 'sandbox',
    Healthcheck: { Test: ['NONE'] },
    // Beside NetworkMode, this spares the engine's set-up of a network, and the host's resolv.conf.
    NetworkDisabled: true,
    Tty: false,
    OpenStdin: true,
    StdinOnce: true,
    AttachStdin: true,
    AttachStdout: true,
    AttachStderr: true,
    HostConfig: {
      AutoRemove: true,
      NetworkMode: 'none',
      IpcMode: 'private',
      ReadonlyRootfs: true,
      Tmpfs: { '/tmp': `rw,noexec,nosuid,nodev,mode=1777,size=${RUN_LIMITS.tmpBytes}` },
      ShmSize: RUN_LIMITS.sharedMemoryBytes,
      CapDrop: ['ALL'],
      SecurityOpt: ['no-new-privileges'],
      Init: false,
      Memory: RUN_LIMITS.memoryBytes,
      MemorySwap: RUN_LIMITS.memoryBytes,
      NanoCpus: RUN_LIMITS.cpus * 1e9,
      PidsLimit: RUN_LIMITS.processes,
      Ulimits: [
        ulimit('core', 0),
        ulimit('nofile', RUN_LIMITS.openFiles),
        ulimit('cpu', lifeSeconds),
      ],
      LogConfig: { Type: 'none', Config: {} },
    },
  };
}

/**
 * Takes the code and then its stdin from the stream by their lengths, since closing a stream to
 * mark its end loses output on some engines. The version, as stdout's first line, marks the start.
 */
function startScript({ interpreter, code, stdin }: Program): string {
  const { command, flags, file, preload } = interpreter;
  return [
    'cd /tmp',
    `dd bs=${code.length} count=1 iflag=fullblock status=none of=${file}`,
    `head -c ${stdin.length} >.stdin`,
    ...(preload ? [`echo '${preload.text}' >${preload.file}`] : []),
    `${command} --version`,
    `exec ${command} ${flags.join(' ')} ${file} <.stdin`,
  ].join(' && ');
}

function ulimit(Name: string, limit: number) {
  return { Name, Soft: limit, Hard: limit };
}
