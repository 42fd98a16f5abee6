import type { Language } from '@quaestio/contracts';
import { en } from './en/lexicon.js';
import { es } from './es/lexicon.js';
import type { Lexicon } from './lexicon.js';
import { pt } from './pt/lexicon.js';

export const LEXICONS: Record<Language, Lexicon> = { pt, es, en };
