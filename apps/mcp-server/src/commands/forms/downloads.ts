import { mkdir, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { InputError, parseInput } from '@quaestio/contracts';
import { GradebookRequestSchema } from '@quaestio/contracts/internal';
import type { Forms } from '@quaestio/runtime';
import { counted, print, printFile, refuseOutput, say } from '../terminal.js';
import type { Action } from './action.js';

/** At four bytes each, a whole name stays under the 255 that file systems allow. */
const STEM_CHARS = 40;

export const exportCsv: Action = async (forms, [slug = ''], { output, json }) => {
  if (json) throw new InputError('--json', 'is not for export, which writes CSV');
  await deliver(await forms.exportCsv(slug), output);
  return 0;
};

export const saveGradebook: Action = async (forms, [slug = ''], { output, shape, json }) => {
  if (json) throw new InputError('--json', 'is not for gradebook; see quaestio forms marks');
  const format = output === undefined ? 'csv' : extname(output).slice(1).toLowerCase();
  if (format !== 'csv' && format !== 'xlsx') {
    throw new InputError('--output', 'must end in .csv or .xlsx');
  }
  const bytes = await forms.gradebook(parseInput(GradebookRequestSchema, { slug, format, shape }));
  await deliver(bytes, output);
  const { undecided, warnings } = await forms.marks(slug);
  if (undecided > 0) say(`Undecided, and so with no points yet: ${counted(undecided, 'answer')}.`);
  warnings.forEach(say);
  return 0;
};

async function deliver(content: string | Uint8Array, output: string | undefined): Promise<void> {
  if (output === undefined) return printFile(Buffer.from(content).toString().replace(/\n$/, ''));
  await writeFile(output, content).catch(refuseOutput);
  say(`Wrote ${output}.`);
}

export const saveAttachments: Action = async (forms, [slug = '', ...tokens], flags) => {
  const folder = flags.output ?? `${slug}-attachments`;
  const saved: string[] = [];
  for (const { session_id, session_token } of await sessionsOf(forms, slug, tokens)) {
    const { answers } = await forms.report({ session_token });
    for (const { question_id } of answers.filter(({ attachment }) => attachment)) {
      const { name, bytes } = await forms.readAttachment(session_token, question_id);
      const path = join(folder, `session-${session_id}-question-${question_id}-${portable(name)}`);
      await mkdir(folder, { recursive: true }).catch(refuseOutput);
      await writeFile(path, bytes).catch(refuseOutput);
      saved.push(path);
    }
  }
  print({ saved }, [...saved, `Saved ${counted(saved.length, 'file')}.`].join('\n'), flags.json);
  return 0;
};

async function sessionsOf(forms: Forms, slug: string, tokens: string[]) {
  const sessions = (await forms.listSessions({ slug })).sessions.toReversed();
  if (tokens.length === 0) return sessions;
  return [...new Set(tokens)].map((token) => {
    const session = sessions.find(({ session_token }) => session_token === token);
    if (!session) throw new InputError('attachments', `"${slug}" has no session "${token}"`);
    return session;
  });
}

/** A respondent's name for a file, as any system can store it. */
function portable(name: string): string {
  const safe = name.replace(/[^\p{L}\p{M}\p{N}._-]+/gu, '_');
  const ending = extname(`_${safe}`);
  return [...safe.slice(0, safe.length - ending.length)].slice(0, STEM_CHARS).join('') + ending;
}
