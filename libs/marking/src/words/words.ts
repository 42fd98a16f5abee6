import type { Language } from '@quaestio/contracts';
import { en } from './en.js';
import { es } from './es.js';
import { pt } from './pt.js';
import type { Words } from './wording.js';

export const WORDS: Record<Language, Words> = { en, es, pt };

/** Writes each value into its place in a phrase, and a number as the language does. */
export function phrase(
  template: string,
  values: Record<string, string | number>,
  language: Language,
): string {
  return template.replace(/\{(\w+)\}/g, (_place, name: string) => {
    const value = values[name] ?? '';
    return typeof value === 'number' ? figure(value, language) : value;
  });
}

export function figure(value: number, language: Language): string {
  const text = String(Number(value.toFixed(2)));
  return language === 'en' ? text : text.replace('.', ',');
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
