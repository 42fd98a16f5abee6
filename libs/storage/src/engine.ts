import { errorMessage } from '@quaestio/contracts/internal';

/** Why SQLite cannot be loaded here, and what to do. Undefined when it can. */
export async function engineFault(): Promise<string | undefined> {
  try {
    await import('libsql');
    return undefined;
  } catch (error) {
    return describeEngineFault(error);
  }
}

function describeEngineFault(error: unknown): string {
  const { platform, arch } = process;
  if (platform === 'win32' && arch === 'arm64') {
    return 'libsql has no build for Windows on ARM64: install the x64 Node.js, which Windows 11 emulates, or use WSL, and install Quaestio again';
  }
  const [cause] = errorMessage(error).split('\n');
  return `libsql did not load on ${platform} ${arch} (${cause}): install Quaestio again, with its optional dependencies`;
}
