import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';

export interface Upload {
  name: string;
  bytes: Uint8Array;
}

/** The fields of a form that a browser sent. */
export class Posted {
  /** `FormData` searches all its fields at each call, and the editor sends thousands. */
  private readonly fields = new Map<string, (string | File)[]>();

  private constructor(data: FormData | URLSearchParams) {
    for (const [name, value] of data) {
      const values = this.fields.get(name) ?? [];
      values.push(value);
      this.fields.set(name, values);
    }
  }

  static async in(visit: Context): Promise<Posted> {
    const { req } = visit;
    // Plain fields are read so in a fraction of the time.
    const isPlain = req.header('Content-Type')?.startsWith('application/x-www-form-urlencoded');
    const reading = isPlain ? req.text().then((text) => new URLSearchParams(text)) : req.formData();
    const data = await reading.catch((cause: unknown) => {
      throw new HTTPException(400, { cause });
    });
    return new Posted(data);
  }

  /** Empty if it was not sent. */
  text(name: string): string {
    return this.texts(name)[0] ?? '';
  }

  texts(name: string): string[] {
    return (this.fields.get(name) ?? []).flatMap((value) =>
      typeof value === 'string' ? value.replaceAll('\r\n', '\n') : [],
    );
  }

  /** Undefined if it is blank. What is no number is NaN, which a schema refuses by name. */
  number(name: string): number | undefined {
    return numberIn(this.text(name));
  }

  has(name: string): boolean {
    return this.fields.has(name);
  }

  async file(name: string): Promise<Upload> {
    const file = this.fields.get(name)?.[0];
    if (file === undefined || typeof file === 'string') throw new HTTPException(400);
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  }
}

/** Of an `<input type="number">`, which sends a decimal point in every language. */
export function numberIn(text: string): number | undefined {
  return text.trim() === '' ? undefined : Number(text);
}
