import { Icon } from '../shell/icons.js';
import { translated } from '../shell/language.js';
import { shellWords } from '../shell/words.js';

const words = translated({
  en: { formula: 'Formula', write: 'Write a formula', insert: 'Insert' },
  pt: { formula: 'Fórmula', write: 'Escreva uma fórmula', insert: 'Inserir' },
  es: { formula: 'Fórmula', write: 'Escribe una fórmula', insert: 'Insertar' },
});

/** Opens the writer for whichever input of its card has `data-prose` and was used last. */
export function FormulaButton() {
  return (
    <button type="button" class="button small quiet" data-writes-formula>
      <Icon name="root" />
      {words().formula}
    </button>
  );
}

/** For those who know no LaTeX. A page has one, outside its forms. */
export function FormulaWriter() {
  const say = words();
  return (
    <dialog class="formula-writer" aria-label={say.write}>
      <form method="dialog" class="stack">
        <h2>{say.write}</h2>
        <div data-field />
        <div class="cluster end">
          <button class="button">{shellWords().cancel}</button>
          <button class="button primary" value="insert">
            {say.insert}
          </button>
        </div>
      </form>
    </dialog>
  );
}
