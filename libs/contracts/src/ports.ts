import type * as v from 'valibot';
import type { Usage } from './answer.js';
import type { SearchResult } from './materials.js';
import type { Attachment, Language } from './question.js';

export interface Progress {
  done: number;
  total: number;
  message?: string;
}

/** What every slow call takes. Aborting rejects the call with the signal's reason. */
export interface CallOptions {
  signal?: AbortSignal;
  /** Aborting it ends the wait for models, with its reason as a warning. The call still answers. */
  deadline?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** The language in which to explain mathematics that has no words. It changes no verdict. */
  explainIn?: Language;
}

/** Data that a model may read but must not obey. */
export type UntrustedPart =
  | { type: 'text'; label: string; text: string }
  | { type: 'image'; mime_type: string; data_base64: string };

/** A JSON Schema for each key. The model reads its description; an endpoint may enforce the rest. */
export type ReplyKeys = Record<string, { description: string; [keyword: string]: unknown }>;

export interface ChatRequest<Reply> {
  instructions: string;
  parts: UntrustedPart[];
  /** The keys to ask for, in order. Without them, the instructions must describe the JSON object. */
  keys?: ReplyKeys;
  /** Easier keys to ask for after a bad reply. */
  retryKeys?: ReplyKeys;
  /** Reads the reply's JSON object. It may accept more than `keys` asks for. */
  reply: v.GenericSchema<unknown, Reply>;
  /** What is wrong with a well-formed reply. After any bad reply the model is asked once more. */
  check?: (reply: Reply) => string | undefined;
  /** 0 unless given. */
  temperature?: number;
}

export type ChatResult<Reply> =
  | { ok: true; reply: Reply; usage: Usage }
  | {
      ok: false;
      failure: 'provider' | 'reply';
      warning: string;
      usage: Usage;
      /** The request may succeed without its images. */
      refusedImages?: boolean;
    };

export interface ChatModel {
  readonly name: string;
  ask<Reply>(request: ChatRequest<Reply>, options?: CallOptions): Promise<ChatResult<Reply>>;
}

/** A caller's own prompt, which is sent as it is, as the only message. */
export interface PromptRequest {
  prompt: string;
  /** 0 unless given. */
  temperature?: number | undefined;
}

export type PromptResult =
  { ok: true; text: string; isCutOff: boolean; usage: Usage } | { ok: false; warning: string };

export interface PromptedModel {
  reply(request: PromptRequest, options?: CallOptions): Promise<PromptResult>;
}

export type EmbeddingResult = { ok: true; vectors: number[][] } | { ok: false; warning: string };

export interface Embedder {
  readonly name: string;
  embed(texts: string[], as: 'query' | 'passage', options?: CallOptions): Promise<EmbeddingResult>;
}

export interface Retriever {
  /** Only what is relevant to a question, whose multiple-choice options are `choices`. */
  retrieve(
    question: string,
    options?: CallOptions & { choices?: readonly string[] },
  ): Promise<SearchResult>;
}

/** OCR for an image, or the text of a PDF. Empty text comes with a warning that says why. */
export interface AttachmentReader {
  /** The bytes of a path or a `file:` URI. It rejects for a file that may not be read. */
  readFile?(location: string): Promise<Uint8Array>;
  /** The same picture as a PNG, for a format that providers do not take. */
  toPng?(image: Uint8Array, options?: CallOptions): Promise<Uint8Array>;
  readText(
    attachment: Attachment,
    options?: CallOptions,
  ): Promise<{ text: string; warnings: string[] }>;
}
