// Points each test file away from the developer's Docker, at a socket that does not exist.
import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

process.env.DOCKER_HOST = `unix://${join(tmpdir(), `quaestio-no-docker-${randomUUID()}.sock`)}`;
