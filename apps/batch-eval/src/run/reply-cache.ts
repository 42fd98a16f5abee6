import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { errorMessage } from '@quaestio/contracts/internal';
import * as v from 'valibot';
import { fileError } from '../input/read-file.js';
import { jsonOrNothing } from '../report/stored-format.js';
import { asRelease020Sent } from './earlier-request.js';
import { say } from './progress.js';

const FORMAT_FOLDER = 'replies-v1';

const CompletionSchema = v.object({
  error: v.nullish(v.never()),
  choices: v.tuple([
    v.object({
      error: v.nullish(v.never()),
      finish_reason: v.nullish(
        v.pipe(v.string(), v.notValues(['length', 'error', 'content_filter'])),
      ),
      // Each of our prompts asks for a JSON object, so a reply without one has failed.
      message: v.object({ content: v.pipe(v.unknown(), v.check(holdsObject)) }),
    }),
  ]),
});
/** A reply to the user's own prompt counts as it is, even when it was cut short. */
const FreeTextSchema = v.object({
  error: v.nullish(v.never()),
  choices: v.tuple([
    v.object({
      error: v.nullish(v.never()),
      finish_reason: v.nullish(v.pipe(v.string(), v.notValue('error'))),
      message: v.object({}),
    }),
  ]),
});
const EmbeddingsSchema = v.object({ data: v.tuple([v.object({ embedding: v.unknown() })]) });

/** Providers' successful replies, one file each, named by a digest of the request and its repeat. */
export class ReplyCache {
  private readonly folder: string;
  private hasWarned = false;

  /** With `replays` off, it only stores. */
  constructor(
    folder: string,
    private readonly replays = true,
  ) {
    this.folder = join(folder, FORMAT_FOLDER);
    try {
      mkdirSync(this.folder, { recursive: true });
    } catch (error) {
      throw fileError(folder, error);
    }
  }

  fetchFor(repeat: number, isFreeText = false): typeof fetch {
    const schema = isFreeText ? FreeTextSchema : CompletionSchema;
    return async (url, request) => {
      const pathFor = (body: unknown) => {
        const identity = JSON.stringify([repeat, String(url), body]);
        return join(this.folder, `${createHash('sha256').update(identity).digest('hex')}.json`);
      };
      const body = request?.body;
      const path = pathFor(body);

      const earlier = typeof body === 'string' ? pathFor(asRelease020Sent(body)) : path;
      for (const place of this.replays ? new Set([path, earlier]) : []) {
        const stored = await readFile(place, 'utf8').catch(() => '');
        if (isSuccess(stored, schema))
          return new Response(stored, { headers: { 'content-type': 'application/json' } });
      }

      const response = await fetch(url, request);
      if (response.status !== 200 || !response.body) return response;
      return new Response(response.body.pipeThrough(this.recorder(path, schema)), response);
    };
  }

  /** Lets the body through as it comes, so that the client's limits on size and time still hold. */
  private recorder(path: string, schema: v.GenericSchema): TransformStream<Uint8Array, Uint8Array> {
    const chunks: Uint8Array[] = [];
    return new TransformStream({
      transform(chunk, controller) {
        chunks.push(chunk);
        controller.enqueue(chunk);
      },
      flush: async () => {
        const body = Buffer.concat(chunks).toString();
        if (isSuccess(body, schema)) await this.store(path, body);
      },
    });
  }

  private async store(path: string, body: string): Promise<void> {
    const draft = `${path}.${randomUUID()}`;
    try {
      await writeFile(draft, body);
      await rename(draft, path);
    } catch (error) {
      if (!this.hasWarned) say(`Replies are not being cached: ${errorMessage(error)}`);
      this.hasWarned = true;
    }
  }
}

/** Some providers send an error with the status 200. */
function isSuccess(body: string, completion: v.GenericSchema): boolean {
  const reply = jsonOrNothing(body);
  return v.is(completion, reply) || v.is(EmbeddingsSchema, reply);
}

function holdsObject(content: unknown): boolean {
  const text = Array.isArray(content) ? JSON.stringify(content) : content;
  return typeof text === 'string' && text.includes('{') && text.includes('}');
}
