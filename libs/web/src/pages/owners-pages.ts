import { formActions } from '../forms/actions.js';
import { readingProgress } from '../shell/reading.js';
import { analysisPage } from './analysis/route.js';
import { balancePage } from './balance/route.js';
import { chatPage } from './chat/route.js';
import { editorPage } from './editor/route.js';
import { formsPage } from './forms/route.js';
import { importPage } from './import/route.js';
import { materialsPage } from './materials/route.js';
import { questionsPage } from './questions/route.js';
import { resultsPage } from './results/route.js';
import { reviewPage } from './review/route.js';
import { sessionPage } from './session/route.js';
import { settingsPage } from './settings/route.js';
import { sharePage } from './share/route.js';
import { summaryPage } from './summary/route.js';

/** The pages that need a sign-in. */
export const OWNERS_PAGES = [
  formsPage,
  editorPage,
  importPage,
  chatPage,
  formActions,
  questionsPage,
  settingsPage,
  sharePage,
  resultsPage,
  sessionPage,
  reviewPage,
  analysisPage,
  summaryPage,
  materialsPage,
  balancePage,
  readingProgress,
];
