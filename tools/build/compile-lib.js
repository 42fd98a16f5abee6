// Compiles one lib to JavaScript and declarations in its dist folder.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runPackageBin } from '../bootstrap/processes.js';

const lib = join(ROOT, process.argv[2]);
rmSync(join(lib, 'dist'), { recursive: true, force: true });
process.exitCode = runPackageBin('typescript', 'tsc', ['-p', join(lib, 'tsconfig.build.json')]);
