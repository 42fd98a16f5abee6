export { analyzeCode, compileCode, type CompileOptions } from './inspect-code.js';
export { refusingRunner } from './running/refusing-runner.js';
export { createSandbox, type Sandbox, type SandboxOptions } from './running/sandbox.js';
