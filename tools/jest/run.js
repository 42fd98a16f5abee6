// Runs jest in ESM mode. Arguments go to jest: `node tools/jest/run.js libs/verifier`.
import { runPackageBin } from '../bootstrap/processes.js';

process.exitCode = runPackageBin('jest', 'jest', process.argv.slice(2), {
  nodeFlags: ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'],
});
