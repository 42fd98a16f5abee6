import { isClassWord } from '../lexicon/classes/words.js';
import { bareName } from '../lexicon/words.js';
import type { DatasetItem } from './item.js';

const LONGEST_BARE_NAME = 2;

function split(text: string): { name: string; isIntroduced: boolean } {
  const words = text.split(/[\s:_()–-]+/).filter(Boolean);
  const start = words.findIndex((word) => !isClassWord('beforeVersion', word));
  const name = start < 0 ? '' : words.slice(start).join(' ');
  return { name, isIntroduced: start > 0 };
}

/** The version that a cell names: "B" for "b" or "Versão B". */
export function versionIn(cell: string): string | undefined {
  return split(cell).name.replace(/\.0$/, '').toUpperCase() || undefined;
}

/** The version whose key stands under a heading such as "Form B", "Gabarito 2" or "Versão azul". */
export function versionHeaded(heading: string): string | undefined {
  const { name, isIntroduced } = split(heading);
  const isNamed = isVersionLike(name) || /^vers\p{L}+:? \S/iu.test(heading.normalize());
  return isIntroduced && isNamed ? versionIn(name) : undefined;
}

export function isVersionLike(name: string): boolean {
  const { length } = bareName(name);
  return length > 0 && length <= LONGEST_BARE_NAME;
}

/** Numbers each version's questions, and tells apart the ids that versions share: "3 (B)". */
export function numberVersions(items: DatasetItem[], hasOwnIds: boolean): void {
  const counts = new Map<string, number>();
  const versioned = items.filter(({ version }) => version !== undefined);
  const idsRepeat = new Set(versioned.map(({ id }) => id)).size < versioned.length;
  const areSeveral = new Set(versioned.map(({ version }) => version)).size > 1;
  for (const item of areSeveral ? versioned : []) {
    const { version = '' } = item;
    counts.set(version, (counts.get(version) ?? 0) + 1);
    item.number = hasOwnIds ? item.id : String(counts.get(version));
    if (idsRepeat) item.id = `${item.id} (${version})`;
  }
}
