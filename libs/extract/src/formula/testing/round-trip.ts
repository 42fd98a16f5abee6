// Typesets seeded formulas, reads them back and counts: `round-trip.ts [SEED] [COUNT]`.
// `round-trip.ts fixtures` makes the tests' PDFs again. Both need pdflatex and soffice.
import { writeFileSync } from 'node:fs';
import { randomFormulas } from './random-formulas.js';
import { readBack } from './read-back.js';
import { FIXTURE, SIGNS, SIGNS_PREAMBLE } from './signs.js';
import { pdflatex, TYPESETTERS } from './typesetters.js';

const [seed = '1', count = '500'] = process.argv.slice(2);

if (seed === 'fixtures') {
  const save = (name, bytes) =>
    writeFileSync(new URL(`../../fixtures/${name}.pdf`, import.meta.url), bytes);
  const formulas = randomFormulas(FIXTURE.seed, FIXTURE.count);
  for (const name of ['pdflatex', 'libreoffice']) save(name, TYPESETTERS[name](formulas));
  const items = SIGNS.map(([source]) => source);
  save('signs', pdflatex(items, SIGNS_PREAMBLE));
} else {
  const formulas = randomFormulas(Number(seed), Number(count));
  for (const [name, typeset] of Object.entries(TYPESETTERS)) {
    const outcome = await readBack(formulas, typeset(formulas));
    const counts = Object.entries(outcome).map(([kind, { length }]) => `${length} ${kind}`);
    const wrong = outcome.wrong.map(({ tex, read }) => `  ${tex}\n    read as ${read}\n`);
    process.stdout.write(`${name}: ${counts.join(', ')}\n${wrong.join('')}`);
  }
}
