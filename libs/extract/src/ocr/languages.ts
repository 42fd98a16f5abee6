import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { InputError, type Language } from '@quaestio/contracts';

const DEFAULT_OCR_LANGUAGE = 'por+eng';
const ALIASES: Record<string, string> = { pt: 'por', es: 'spa', en: 'eng' } satisfies Record<
  Language,
  string
>;
const BUILT_IN = Object.values(ALIASES);

/** The file of a language's model, if its package is installed. */
export function modelFile(code: string): string | undefined {
  if (!/^[a-z]{3}(?:_[a-z]+)*$/.test(code)) return undefined;
  try {
    const manifest = createRequire(import.meta.url).resolve(
      `@tesseract.js-data/${code}/package.json`,
    );
    const file = join(dirname(manifest), '4.0.0_best_int', `${code}.traineddata.gz`);
    return existsSync(file) ? file : undefined;
  } catch {
    return undefined;
  }
}

/** Tesseract's codes for a list such as "por+eng" or "pt-BR, en". */
export function ocrLanguages(written: string = DEFAULT_OCR_LANGUAGE): string[] {
  const names = written.toLowerCase().match(/[^+,\s]+/g) ?? DEFAULT_OCR_LANGUAGE.split('+');
  const codes = [...new Set(names.map((name) => ALIASES[name.replace(/-.*/, '')] ?? name))];
  const missing = codes.find((code) => !modelFile(code));
  if (missing === undefined) return codes;
  const remedy = `OCR has no model for "${missing}"; use ${BUILT_IN.join(', ')}, joined by "+", or install its @tesseract.js-data package`;
  throw new InputError('language', remedy);
}
