import type { Language } from '@quaestio/contracts';
import type { AnswerWords } from './answer-words.js';
import { en } from './en.js';
import { es } from './es.js';
import { pt } from './pt.js';

export const ANSWER_WORDS: Record<Language, AnswerWords> = { pt, es, en };
