import { LANGUAGES } from '@quaestio/contracts';
import { analyseItems } from '../index.js';
import { classOf, sheetsOf } from '../testing/classes.js';
import { explainAnalysis, itemsPlot, optionsPlot, spreadPlot } from './index.js';

const analysis = analyseItems(classOf(`${'A'.repeat(19)}C`, sheetsOf(60, 20)));

test('says which key to check, and that this is no proof', () => {
  const { summary, findings } = explainAnalysis(analysis);
  expect(findings[0].text).toMatch(/^Question 20: check the key\. It is C, but \d+% .* chose A/);
  expect(summary.at(-1)).toMatch(/evidence, never proof/);
});

test('says no more of a small class than its totals', () => {
  expect(explainAnalysis(analyseItems(classOf('AA', ['AA', 'AB'])), 'pt').summary).toEqual([
    'A média é 1,5 de 2 pontos, e a mediana é 1,5. Alunos: 2.',
    'O desvio padrão dos totais é 0,71.',
    expect.stringContaining('pequena demais'),
  ]);
});

test.each(LANGUAGES)(
  "draws plots in %s with no style, and with users' text as text",
  (language) => {
    const item = { ...analysis.items[19], question_id: '"><script>' };
    const plots = [
      spreadPlot(analysis, language),
      itemsPlot({ ...analysis, items: [item] }, language),
      optionsPlot(item, language),
    ];
    for (const { svg } of plots) {
      expect(svg).toMatch(/^<svg .*<(?:rect|circle) .*<\/svg>$/);
      expect(svg).not.toMatch(/style|<script|NaN|undefined/);
    }
  },
);
