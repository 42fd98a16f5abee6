import { someOf } from '../dataset/some-of.js';

const ABOUT_QUESTION = /^Question (.{1,40}?)(:| was left out:) (.*)$/s;

/** Warnings, with those that say the same of several questions joined into one that counts them. */
export function saidOnce(warnings: readonly string[]): string[] {
  const groups = new Map<string, string[]>();
  for (const warning of warnings) {
    const [, , link, fault] = ABOUT_QUESTION.exec(warning) ?? [];
    const key = fault === undefined ? warning : `${link} ${fault}`;
    const group = groups.get(key);
    if (group) group.push(warning);
    else groups.set(key, [warning]);
  }
  return [...groups].map(([key, group]) => {
    if (group.length === 1) return group[0] ?? key;
    const ids = group.flatMap((warning) => ABOUT_QUESTION.exec(warning)?.[1] ?? []);
    if (ids.length === 0) return `${key} (${group.length} times)`;
    return `${ids.length} questions (${someOf(ids)})${key.replace(/^ was/, ' were')}`;
  });
}
