import type { Practice, PracticeQuestion } from '@quaestio/contracts';
import { escapeMarkup, optionLabel } from '@quaestio/contracts/internal';
import { withMathml } from './typeset.js';

const IN_ENGLISH = { title: 'Practice', name: 'Name', date: 'Date', key: 'Answer key' };
const HEADINGS: Record<string, typeof IN_ENGLISH> = {
  pt: { title: 'Exercícios', name: 'Nome', date: 'Data', key: 'Gabarito' },
  es: { title: 'Ejercicios', name: 'Nombre', date: 'Fecha', key: 'Soluciones' },
};

const STYLE = `
body { font: 12pt/1.5 system-ui, sans-serif; max-width: 46em; margin: 2em auto; padding: 0 1em; }
h1 { font-size: 1.4em; }
math { font-size: 1.15em; math-style: normal; }
li { break-inside: avoid; }
.blanks { display: flex; gap: 2em; }
.blanks span { flex: 1; border-bottom: 1px solid; }
.blanks span:first-child { flex: 3; }
.questions > li { min-height: 6em; padding-top: 1em; }
.key { break-before: page; }
.key li { margin-bottom: 0.8em; }
.key p { margin: 0; font-size: 0.9em; white-space: pre-wrap; }`;

export function asText({ language, questions }: Practice): string {
  const { key } = HEADINGS[language] ?? IN_ENGLISH;
  const asked = questions.flatMap(({ question, options = [] }, index) => [
    `${index + 1}. ${question}`,
    ...options.map((option, at) => `   ${optionLabel(at)}) ${option}`),
    '',
  ]);
  const answers = questions.map((question, index) => `${index + 1}. ${answerTo(question)}`);
  return [...asked, key, ...answers].join('\n');
}

/** A page to print. Its key starts a new sheet of paper, so that it can be kept back. */
export function asPage({ language, questions }: Practice): string {
  const { title, name, date, key } = HEADINGS[language] ?? IN_ENGLISH;
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${title}</h1>
<p class="blanks"><span>${name}:</span><span>${date}:</span></p>
<ol class="questions">
${questions.map(questionItem).join('\n')}
</ol>
<section class="key">
<h1>${key}</h1>
<ol>
${questions.map(keyItem).join('\n')}
</ol>
</section>
</body>
</html>`;
}

function questionItem({ question, options }: PracticeQuestion): string {
  const items = options?.map((option) => `<li>${escapeMarkup(option)}</li>`).join('');
  return `<li>${withMathml(question)}${items ? `<ol type="A">${items}</ol>` : ''}</li>`;
}

function keyItem(question: PracticeQuestion): string {
  const steps = escapeMarkup(question.steps.join('\n'));
  return `<li><strong>${escapeMarkup(answerTo(question))}</strong><p>${steps}</p></li>`;
}

function answerTo({ printed_answer, expected_option_index: index }: PracticeQuestion): string {
  return index === undefined ? printed_answer : `${optionLabel(index)}) ${printed_answer}`;
}
