import { printTable, type Row } from '../../harness/table.js';
import type { SuiteOptions } from '../../harness/suite.js';
import { queuedDocuments } from './documents.js';
import { fullRedis } from './full-redis.js';
import { heldStores } from './held-stores.js';
import { firstSearch, largeMaterial } from './materials.js';
import { firstBatch, slowModel } from './models.js';
import { hardForms, largeBatch, largeText } from './proving.js';
import { classQuiz } from './quiz.js';
import { quizPage } from './quiz-page.js';
import type { Load } from './rig.js';
import { sparseResponses } from './sparse-responses.js';

const LOADS: Record<string, Load> = {
  'hard-forms': hardForms,
  'large-batch': largeBatch,
  'large-text': largeText,
  'queued-documents': queuedDocuments,
  'class-quiz': classQuiz,
  'quiz-page': quizPage,
  'held-stores': heldStores,
  'large-material': largeMaterial,
  'first-search': firstSearch,
  'sparse-responses': sparseResponses,
  'full-redis': fullRedis,
  'slow-model': slowModel,
  'first-batch': firstBatch,
};
const SCALES = [1, 10];

/** `load [NAME…]`: each load, or those named, at its usual size and at ten times that. */
export async function run({ args }: SuiteOptions): Promise<void> {
  const rows: Row[] = [];
  for (const [name, load] of Object.entries(LOADS)) {
    if (args.length > 0 && !args.includes(name)) continue;
    for (const scale of SCALES)
      rows.push({ Load: name, Size: `× ${scale}`, ...(await load(scale)) });
  }
  printTable('One caller keeps Quaestio busy', rows);
}
