import type {
  CallOptions,
  CodeAnalysis,
  CodeRunner,
  Settings,
  SourceCode,
  SyntaxCheck,
} from '@quaestio/contracts';
import type { Sandbox } from '@quaestio/sandbox';
import { once } from './once.js';

export interface Code extends CodeRunner {
  analyze(request: SourceCode, options?: CallOptions): Promise<CodeAnalysis>;
  /** Checks syntax without running the code. */
  compile(request: SourceCode, options?: CallOptions): Promise<SyntaxCheck>;
}

const REFUSAL =
  'Remote users may not run code on this server. Its operator can set QUAESTIO_HTTP_RUN_CODE=1.';

const library = once(() => import('@quaestio/sandbox'));

/** The one sandbox of a process, whose queue every user shares. */
export function createSandbox(settings: Settings) {
  let opening: Promise<Sandbox> | undefined;
  const open = () => (opening ??= library().then((lib) => lib.createSandbox(settings.sandbox)));

  return {
    codeFor({ mayRunCode }: { mayRunCode: boolean }): Code {
      const run: CodeRunner['run'] = async (request, options) => {
        const runner = mayRunCode ? await open() : (await library()).refusingRunner(REFUSAL);
        return runner.run(request, options);
      };
      return {
        run,
        analyze: async (request, options) => (await library()).analyzeCode(request, options),
        compile: async (request, options) =>
          (await library()).compileCode(request, { ...options, sandbox: { run } }),
      };
    },
    close: async () => (await opening)?.close(),
  };
}
