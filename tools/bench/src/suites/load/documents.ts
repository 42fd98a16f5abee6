import { setTimeout as sleep } from 'node:timers/promises';
import { PDFDocument } from 'pdf-lib';
import { timed } from '../../harness/timing.js';
import { type Load, withServer } from './rig.js';

async function examOf(pages: number) {
  const pdf = await PDFDocument.create();
  for (let page = 0; page < pages; page++) {
    const lines = Array.from(
      { length: 30 },
      (_line, row) => `${page * 30 + row + 1}. What is ${row} + ${page} in all?`,
    );
    pdf.addPage().drawText(lines.join('\n'), { x: 50, y: 720, size: 11, lineHeight: 20 });
  }
  return { attachment: { data_base64: Buffer.from(await pdf.save()).toString('base64') } };
}

/** One user queues long exams, and another then sends one page. */
export const queuedDocuments: Load = async (scale) => {
  const [long, short] = [await examOf(100), await examOf(1)];
  return withServer(async ({ call, other }) => {
    const queue = Array.from({ length: 10 * scale }, () =>
      call('extract_questions_from_pdf', long),
    );
    const queued = timed(() => Promise.all(queue));
    await sleep(1_000);
    const { ms } = await timed(() => other('extract_questions_from_pdf', short));
    return {
      Seconds: (await queued).ms / 1000,
      Figure: `the other user's page took ${Math.round(ms)} ms`,
    };
  });
};
