import type { Practice, PracticeQuestion } from '@quaestio/contracts';
import { optionLabel, printable } from '@quaestio/contracts/internal';
import { html, raw } from 'hono/html';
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
  const page = html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <title>${title}</title>
        ${raw(`<style>${STYLE}</style>`)}
      </head>
      <body>
        <h1>${title}</h1>
        <p class="blanks"><span>${name}:</span><span>${date}:</span></p>
        <ol class="questions">
          ${questions.map(questionItem)}
        </ol>
        <section class="key">
          <h1>${key}</h1>
          <ol>
            ${questions.map(keyItem)}
          </ol>
        </section>
      </body>
    </html>`;
  return printable(String(page));
}

function questionItem({ question, options }: PracticeQuestion) {
  const items = options?.map((option) => html`<li>${option}</li>`);
  return html`<li>
    ${raw(withMathml(question))}${
      items &&
      html`<ol type="A">
        ${items}
      </ol>`
    }
  </li>`;
}

function keyItem(question: PracticeQuestion) {
  return html`<li>
    <strong>${answerTo(question)}</strong>
    <p>${question.steps.join('\n')}</p>
  </li>`;
}

function answerTo({ printed_answer, expected_option_index: index }: PracticeQuestion): string {
  return index === undefined ? printed_answer : `${optionLabel(index)}) ${printed_answer}`;
}
