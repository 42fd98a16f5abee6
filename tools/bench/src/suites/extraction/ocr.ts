import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { readExam, readPages } from '@quaestio/extract';
import { percent, printTable, type Row } from '../../harness/table.js';
import { timed } from '../../harness/timing.js';
import { hasTextLayer, isExact, letters, open, type TrueExam } from './exams.js';

const SKEW_DEGREES = [1, -0.7, 0.5];

export async function garbledExams(exams: readonly TrueExam[]): Promise<void> {
  const rows: Row[] = [];
  for (const exam of exams.filter((one) => !hasTextLayer(one))) {
    const { result, ms } = await timed(() => readExam(open(exam.path)));
    const isWhole = (options: string[]) =>
      options.filter(Boolean).length === exam.options_per_question;
    rows.push({
      Exam: exam.name,
      Questions: exam.count,
      Found: result.questions.length,
      'With every option': result.questions.filter(({ options }) => isWhole(options ?? [])).length,
      Seconds: ms / 1000,
    });
  }
  printTable('Garbled text layers, through OCR', rows);
}

/** Reads evenly spaced pages of each exam, each as a skewed JPEG alone, in turn with native Tesseract. */
export async function rasterisedPages(
  exams: readonly TrueExam[],
  pagesEach: number,
  folder: string,
): Promise<void> {
  const rows: Row[] = [];
  for (const exam of exams.filter(hasTextLayer)) {
    const { questions } = await readExam(open(exam.path));
    const language = /ção|não/.test(JSON.stringify(exam.questions)) ? 'por' : 'eng';
    const pages = [...new Set(questions.map(({ origin }) => origin?.page ?? 0))];
    const sum = { questions: 0, found: 0, checked: 0, exact: 0, ms: 0, peerMs: 0 };
    for (let index = 0; index < Math.min(pagesEach, pages.length); index++) {
      const page =
        pages[Math.floor(((index + 0.5) * pages.length) / Math.min(pagesEach, pages.length))] ?? 1;
      const path = join(folder, 'page.jpg');
      writeFileSync(
        path,
        await rasterise(exam.path, page, SKEW_DEGREES[index % SKEW_DEGREES.length] ?? 0),
      );
      if (index === 0)
        await readPages(
          { name: 'blank', bytes: createCanvas(64, 64).toBuffer('image/png') },
          { language },
        );
      const { result, ms } = await timed(() => readExam(open(path), { language }));
      sum.ms += ms;
      sum.peerMs += (await timed(() => nativeTesseract(path, language))).ms;
      // A question that runs on to the next page cannot be whole in one picture.
      const { pages: read } = await readPages(open(exam.path), { firstPage: page, lastPage: page });
      const pageText = letters(read[0]?.text ?? '');
      for (const own of questions.filter(({ origin }) => origin?.page === page)) {
        const id = own.id?.split(' ')[0];
        const texts = [own.question.slice(-30), ...(own.options ?? [])];
        if (!texts.every((text) => pageText.includes(letters(text)))) continue;
        const truth = exam.questions.find((one) => one.verified && isExact(own, one));
        sum.questions++;
        if (
          result.questions.some(
            (one) => one.id === id && one.options?.length === own.options?.length,
          )
        )
          sum.found++;
        if (truth) sum.checked++;
        if (truth && result.questions.some((one) => isExact(one, truth))) sum.exact++;
      }
    }
    rows.push({
      Exam: exam.name,
      Questions: sum.questions,
      'Found, with number and options': `${sum.found} (${percent(sum.found, sum.questions)})`,
      Exact: `${sum.exact} of ${sum.checked}`,
      'Time ÷ Tesseract': sum.ms / sum.peerMs,
    });
  }
  printTable(`${pagesEach} pages of each exam, at 200 dpi with a skew of up to 1°`, rows);
}

async function rasterise(path: string, page: number, degrees: number): Promise<Buffer> {
  const args = ['-r', '200', '-f', String(page), '-l', String(page), '-jpeg', path];
  const image = await loadImage(
    execFileSync('pdftoppm', args, { maxBuffer: Infinity, stdio: 'pipe' }),
  );
  const canvas = createCanvas(image.width, image.height);
  const context = canvas.getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, image.width, image.height);
  context.translate(image.width / 2, image.height / 2);
  context.rotate((degrees * Math.PI) / 180);
  context.drawImage(image, -image.width / 2, -image.height / 2);
  return canvas.toBuffer('image/jpeg', 85);
}

/** On one thread, as ours is; Tesseract's own threads make it slower on a small machine. */
function nativeTesseract(path: string, language: string): void {
  const env = { ...process.env, OMP_THREAD_LIMIT: '1' };
  execFileSync('tesseract', [path, 'stdout', '-l', language], { env, stdio: 'pipe' });
}
