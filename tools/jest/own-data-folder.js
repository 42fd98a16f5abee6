// Points each test file away from the user's data folder, at one that does not exist.
import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

process.env.XDG_DATA_HOME = join(tmpdir(), `quaestio-test-data-${randomUUID()}`);
