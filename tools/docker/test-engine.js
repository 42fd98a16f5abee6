// Chooses the engine for the integration tests and the benchmark.
import { spawnSync } from 'node:child_process';
import { importLocalImage } from './local-image.js';
import { startPrivateEngine } from './private-engine.js';

/**
 * The engine of DOCKER_HOST; else a private one for root, as in CI; else that of the developer's
 * `docker` command. `environment` holds the variables that point Quaestio at it.
 */
export async function openTestEngine() {
  if (process.env.DOCKER_HOST) return existingEngine(process.env.DOCKER_HOST);
  return process.getuid?.() === 0 ? privateEngine() : existingEngine(hostOfDockerCommand());
}

function existingEngine(host) {
  const { QUAESTIO_SANDBOX_PYTHON_IMAGE, QUAESTIO_SANDBOX_NODE_IMAGE } = process.env;
  return {
    environment: { DOCKER_HOST: host, QUAESTIO_SANDBOX_PYTHON_IMAGE, QUAESTIO_SANDBOX_NODE_IMAGE },
    stop: async () => {},
  };
}

async function privateEngine() {
  const { host, stop } = await startPrivateEngine();
  try {
    const image = await importLocalImage(host);
    const images = { QUAESTIO_SANDBOX_PYTHON_IMAGE: image, QUAESTIO_SANDBOX_NODE_IMAGE: image };
    return { environment: { DOCKER_HOST: host, ...images }, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function hostOfDockerCommand() {
  const format = ['--format', '{{.Endpoints.docker.Host}}'];
  const { status, stdout } = spawnSync('docker', ['context', 'inspect', ...format]);
  if (status !== 0) throw new Error('No Docker engine was found: install one, or set DOCKER_HOST.');
  return String(stdout).trim();
}
