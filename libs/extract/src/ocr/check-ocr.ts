import { runJob } from '../jobs/run-job.js';
import { ocrLanguages } from './languages.js';

/** Starts OCR with these languages and reads a blank page. It rejects with whatever is missing. */
export async function checkOcr(language: string): Promise<string[]> {
  const languages = ocrLanguages(language);
  await runJob('tryOcr', [languages]);
  return languages;
}
