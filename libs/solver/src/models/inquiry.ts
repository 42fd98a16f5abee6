import type { CallOptions, ChatModel, ChatRequest, ChatResult, Usage } from '@quaestio/contracts';
import type { Trace } from '../pipeline/trace.js';
import { addUsage, NO_USAGE } from '../provider/usage.js';

/** What the stages gather while models are asked about one question. */
export class Inquiry {
  readonly warnings: string[] = [];
  /** For ports: it cancels them, but their progress is not the question's. */
  readonly callOptions: CallOptions;
  usage: Usage | null = null;
  stageFailed = false;

  constructor(
    readonly trace: Trace,
    private readonly caller: CallOptions,
  ) {
    this.callOptions = { signal: caller.signal };
  }

  async ask<Reply>(model: ChatModel, request: ChatRequest<Reply>): Promise<ChatResult<Reply>> {
    const result = await model.ask(request, this.callOptions);
    this.usage = addUsage(this.usage ?? NO_USAGE, result.usage);
    return result;
  }

  warn(...warnings: string[]): void {
    for (const warning of warnings) {
      if (!this.warnings.includes(warning)) this.warnings.push(warning);
    }
  }

  /** A stage did not do its job, and the answer goes on without it. */
  fail(...warnings: string[]): void {
    this.stageFailed = true;
    this.warn(...warnings);
  }

  report(done: number, total: number, message: string): void {
    this.caller.onProgress?.({ done, total, message });
  }
}
