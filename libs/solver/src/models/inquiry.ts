import type { CallOptions, ChatModel, ChatRequest, ChatResult, Usage } from '@quaestio/contracts';
import { asOcrText } from '../attachments/ocr-fallback.js';
import type { Trace } from '../pipeline/trace.js';
import { addUsage, NO_USAGE } from '../provider/usage.js';

/** What the stages gather while models are asked about one question. */
export class Inquiry {
  readonly warnings: string[] = [];
  usage: Usage | null = null;
  stageFailed = false;

  constructor(
    readonly trace: Trace,
    private readonly caller: CallOptions,
  ) {}

  /** For a port that rejects when it is stopped, as it is at the deadline too. */
  get callOptions(): CallOptions {
    const { signal, deadline } = this.caller;
    return {
      signal: signal && deadline ? AbortSignal.any([signal, deadline]) : (signal ?? deadline),
    };
  }

  throwIfCancelled(): void {
    this.caller.signal?.throwIfAborted();
  }

  /** A model that refuses the images is asked again with their OCR text alone. */
  async ask<Reply>(model: ChatModel, request: ChatRequest<Reply>): Promise<ChatResult<Reply>> {
    const { signal, deadline } = this.caller;
    const result = await model.ask(request, { signal, deadline });
    this.usage = addUsage(this.usage ?? NO_USAGE, result.usage);
    if (result.ok || !result.refusedImages) return result;

    const parts = asOcrText(request.parts);
    if (parts === undefined) {
      return { ...result, warning: `${result.warning} No OCR text can stand in for the image.` };
    }
    this.fail(`${result.warning} It was given each image's OCR text instead.`);
    return this.ask(model, { ...request, parts });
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
