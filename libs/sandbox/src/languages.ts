const ALIASES = {
  python: ['py', 'python3'],
  javascript: ['js', 'node', 'nodejs', 'node.js', 'mjs', 'cjs'],
  typescript: ['ts', 'mts', 'cts'],
  jsx: [],
  tsx: [],
  java: [],
  c: [],
  cpp: ['c++', 'cxx', 'cc'],
  csharp: ['c#', 'cs'],
  go: ['golang'],
} satisfies Record<string, string[]>;

export type Language = keyof typeof ALIASES;

export const LANGUAGES = Object.keys(ALIASES) as Language[];

/** The language's own name for any of its aliases; another name comes back in lower case. */
export function languageName(given: string): string {
  const name = given.trim().toLowerCase();
  return LANGUAGES.find((language) => ALIASES[language].some((alias) => alias === name)) ?? name;
}

export function isLanguage(name: string): name is Language {
  return Object.hasOwn(ALIASES, name);
}
