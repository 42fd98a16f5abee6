import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The README's fenced blocks in one language. */
export function blocksOf(folder, language) {
  const readme = readFileSync(join(folder, 'README.md'), 'utf8');
  const blocks = [...readme.matchAll(/^```(\w*)\n(.*?)^```$/gms)];
  return blocks.filter(([, tag]) => tag === language).map(([, , code]) => code);
}

/** What an example's `console.log(…); // output` lines say that it prints. */
export function promisedOutput(code) {
  return [...code.matchAll(/\); \/\/ (.*)$/gm)].map(([, output]) => output);
}

/** A `console` block's commands, each with the lines shown under it. */
export function transcriptOf(block) {
  return block
    .split(/^\$ /m)
    .slice(1)
    .map((turn) => turn.trimEnd().split('\n'))
    .map(([command, ...shown]) => ({ command, shown: shown.filter((line) => line !== '…') }));
}
