import { type Language, LANGUAGES } from '@quaestio/contracts';
import { every } from 'hono/combine';
import { createMiddleware } from 'hono/factory';
import { languageDetector } from 'hono/language';
import { keepCookie } from '../access/cookies.js';
import { currentVisit, type Visit } from './visit.js';

export const LANGUAGE_NAMES: Record<Language, string> = {
  pt: 'Português',
  es: 'Español',
  en: 'English',
};

const COOKIE = 'quaestio-language';
const YEAR_MS = 365 * 24 * 60 * 60 * 1000;

/**
 * Makes the function that gives a page's words in the visitor's language. English sets their
 * shape, so a message or a language that is missing does not compile.
 */
export function translated<Words>(
  words: { en: Words } & Record<Language, NoInfer<Words>>,
): () => Words {
  return () => words[currentVisit().var.language];
}

/** Takes the language from `?lang=`, which is remembered, or else from the browser. */
export const chooseLanguage = every(
  languageDetector({
    supportedLanguages: [...LANGUAGES],
    fallbackLanguage: 'en',
    lookupCookie: COOKIE,
    caches: false,
  }),
  createMiddleware<Visit>((visit, next) => {
    if (visit.req.query('lang')) keepCookie(visit, COOKIE, visit.var.language, YEAR_MS);
    return next();
  }),
);
