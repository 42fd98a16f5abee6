import * as v from 'valibot';
import { withoutDrafts } from './drafts.js';
import { jsonSpans, type Span } from './json-spans.js';
import { parseLooseJson } from './loose-json.js';

export type Reading<Reply> = { ok: true; reply: Reply } | { ok: false; fault: string };

interface Written {
  text: string;
  /** The model ran out of tokens. */
  isCutOff: boolean;
}

/** How many objects are tried, counting back from the end. */
const MAX_OBJECTS = 20;

/** Finds a model's last word: the last JSON object outside its drafts that has the asked keys. */
export function readReply<Reply>(
  written: Written,
  schema: v.GenericSchema<unknown, Reply>,
  clean: (text: string) => string = (text) => text,
): Reading<Reply> {
  let missing: string | undefined;
  for (const object of objectsIn(written).slice(-MAX_OBJECTS).reverse()) {
    const value = parseLooseJson(object, clean);
    if (value === undefined) return { ok: false, fault: 'Its JSON is malformed.' };

    const result = v.safeParse(schema, value, { abortEarly: true });
    if (result.success) return { ok: true, reply: result.output };
    const [issue] = result.issues;
    const field = v.getDotPath(issue) ?? 'reply';
    // A bad value is the model's last word; an object without the key is about something else.
    if (issue.input !== undefined) return { ok: false, fault: `Its "${field}" is not valid.` };
    missing ??= `Its JSON has no "${field}".`;
  }
  return { ok: false, fault: missing ?? 'It holds no JSON object.' };
}

function objectsIn({ text, isCutOff }: Written): string[] {
  // A reply that is all one object may speak of <think> inside a string.
  const [first] = jsonSpans(text);
  if (first?.isClosed && first.text === text.trim()) return [first.text];

  const final = withoutDrafts(text);
  const spans = jsonSpans(final);
  if (!isCutOff) return spans.map(closed);
  // Cut-off prose may be a draft that never reached its closing tag, or was about to be corrected.
  const [only] = spans;
  const opensReply = only?.isClosed && /^\s*(?:```\w*\s*)?$/.test(final.slice(0, only.start));
  return opensReply && spans.length === 1 ? [only.text] : [];
}

/** An object seems open when its last brace was forgotten, or a stray quote hid it. */
function closed({ text, isClosed }: Span): string {
  if (isClosed) return text;
  const bare = text.trimEnd().replace(/```$/, '').trimEnd();
  if (bare.endsWith('"')) return `${bare}}`;
  return bare.slice(0, bare.lastIndexOf('}') + 1);
}
