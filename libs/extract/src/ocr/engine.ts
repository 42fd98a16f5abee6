import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { gunzipSync } from 'node:zlib';
import tesseract from 'tesseract.js';
import { DOUBTS } from '../layer/doubts.js';
import { quantile, type Span } from '../page/span.js';
import type { Bitmap } from './bitmap.js';
import { modelFile } from './languages.js';

const LOW_LINE_CONFIDENCE = 60;
/** A line read this badly is a picture or a rule. */
const NOISE_CONFIDENCE = 25;

let engine: { languages: string; worker: tesseract.Worker } | undefined;

/** The words of an upright page, with their mean confidence. The engine stays for the next page. */
export async function recognise(
  { pixels, width, height }: Bitmap,
  languages: readonly string[],
  isOneLine = false,
) {
  if (engine?.languages !== languages.join()) {
    await engine?.worker.terminate();
    engine = undefined;
    engine = { languages: languages.join(), worker: await startWorker(languages) };
  }
  const image = Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), pixels]);
  const { SINGLE_LINE, AUTO } = tesseract.PSM;
  await engine.worker.setParameters({ tessedit_pageseg_mode: isOneLine ? SINGLE_LINE : AUTO });
  const { data } = await engine.worker.recognize(image, {}, { text: false, blocks: true });
  const lines = (data.blocks ?? []).flatMap((block) =>
    block.paragraphs.flatMap((one) => one.lines),
  );
  const words = lines.flatMap((line) => line.words).filter(({ text }) => text.trim() !== '');
  const confidence = words.reduce((sum, word) => sum + word.confidence, 0) / (words.length || 1);
  const size = quantile(
    lines.map(({ bbox }) => bbox.y1 - bbox.y0),
    0.6,
  );
  const kept = lines.filter((line) => line.confidence > NOISE_CONFIDENCE || line.words.length < 3);
  return { spans: kept.flatMap((line) => spansOf(line, size)), confidence, words: words.length };
}

async function startWorker([first = 'eng', ...others]: readonly string[]) {
  const worker = await new Promise<tesseract.Worker>((resolve, reject) => {
    const langPath = dirname(modelFile(first) ?? '');
    // Without a handler an error ends the process; with one, a failed start would never settle.
    const options = { langPath, cacheMethod: 'none', errorHandler: reject };
    tesseract.createWorker(first, tesseract.OEM.LSTM_ONLY, options).then(resolve, reject);
  });
  // Each model has a folder of its own and tesseract.js takes one, so the rest go in its memory.
  for (const code of others) {
    const model = gunzipSync(await readFile(modelFile(code) ?? ''));
    await worker.FS('writeFile', [`${code}.traineddata`, model]);
  }
  if (others.length > 0) {
    const config = `tessedit_load_sublangs ${others.join('+')}`;
    await worker.reinitialize(first, tesseract.OEM.LSTM_ONLY, config);
  }
  await worker.setParameters({
    user_defined_dpi: '200',
  });
  return worker;
}

function spansOf({ words, baseline, confidence }: tesseract.Line, size: number): Span[] {
  const y = (baseline.y0 + baseline.y1) / 2;
  const doubt = confidence < LOW_LINE_CONFIDENCE ? DOUBTS.lowConfidence : undefined;
  return words
    .filter(({ text }) => text.trim() !== '')
    .map(({ text, bbox }) => ({ text, x: bbox.x0, y, width: bbox.x1 - bbox.x0, size, doubt }));
}
