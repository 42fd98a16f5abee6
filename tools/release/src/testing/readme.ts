import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A page's fenced blocks in one language. */
export function blocksIn(page, language) {
  const blocks = [...page.matchAll(/^```(\w*)\n(.*?)^```$/gms)];
  return blocks.filter(([, tag]) => tag === language).map(([, , code]) => code);
}

/** The same, of the README in a folder. */
export function blocksOf(folder, language) {
  return blocksIn(readFileSync(join(folder, 'README.md'), 'utf8'), language);
}

/** What an example's `console.log(…); // output` lines say that it prints. */
export function promisedOutput(code) {
  return [...code.matchAll(/\); \/\/ (.*)$/gm)].map(([, output]) => output);
}

/** A `console` block's commands, each with the output shown under it. */
export function turnsOf(block) {
  return block
    .split(/^\$ /m)
    .slice(1)
    .map((turn) => turn.trimEnd().split(/(?<!\\)\n/))
    .map(([command, ...lines]) => ({ command, output: lines.join('\n') }));
}

/** Matches the whole of an output as it is shown, where `…` stands for anything that is left out. */
export function outputPattern(shown) {
  const pieces = shown.split('…').map((piece) => piece.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(`^${pieces.join('.*')}$`, 's');
}
