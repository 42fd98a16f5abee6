import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Language, LANGUAGES } from '@quaestio/contracts';

/** Points every store of this process at a new folder, which is deleted when the process ends. */
export function useThrowawayStores(): void {
  const folder = mkdtempSync(join(tmpdir(), 'quaestio-demo-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  // An empty setting is unset, and outranks what .env has.
  Object.assign(process.env, {
    XDG_DATA_HOME: folder,
    QUAESTIO_FORMS_PATH: '',
    QUAESTIO_KNOWLEDGE_BASE_PATH: '',
  });
}

export function systemLanguage(): Language {
  const { locale } = Intl.DateTimeFormat().resolvedOptions();
  return LANGUAGES.find((language) => locale.startsWith(language)) ?? 'en';
}
