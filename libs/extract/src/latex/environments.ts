import { DOUBTS, unknownMarkup } from '../layer/doubts.js';
import { beginning, ending } from './definitions.js';
import { DISPLAYS } from './math-commands.js';
import { PICTURES, PLACING, SOLUTIONS, TABLES } from './text-commands.js';
import { sourceOf, type Token } from './tokens.js';
import type { Typesetter } from './typesetter.js';

const unstarred = (name: string) => name.replace(/\*$/, '');

/** These keep their meaning when a document defines them anew, which it does for their looks. */
const isFixed = (name: string) =>
  SOLUTIONS.test(name) || PLACING.has(unstarred(name)) || TABLES.has(name);

export function beginEnvironment(setter: Typesetter, token: Token): void {
  const { stream, writer, expander, lists } = setter;
  const name = sourceOf(stream.argument());
  const bare = unstarred(name);
  const rows = DISPLAYS.get(bare);
  if (rows !== undefined) return setter.formula(token, name, name !== 'math', rows);
  if (PICTURES.has(bare)) return skipPicture(setter, name, token);
  if (name === 'document') return setter.discardPreamble();
  if (!isFixed(name) && expander.scopes.macro(beginning(name))) {
    expander.scopes.enter();
    if (expander.call(beginning(name), token)) return;
  }
  if (SOLUTIONS.test(name)) {
    stream.skip(name === 'solutionbox' ? 'm' : 'o');
    writer.endLine();
    writer.role = 'solution';
  }
  setter.breakOutsideTables();
  if (TABLES.has(name)) setter.tables++;
  stream.skip(PLACING.get(bare) ?? TABLES.get(name) ?? '');
  if (bare === 'multicols') stream.putBack(stream.option() ?? []);
  expander.scopes.enter(isFixed(name) || lists.begin(name) ? undefined : unknownMarkup(name));
}

export function endEnvironment(setter: Typesetter, token: Token): void {
  const { stream, writer, expander, lists } = setter;
  const name = sourceOf(stream.argument());
  if (name === 'document') return stream.clear();
  if (!isFixed(name) && expander.scopes.macro(ending(name))) {
    // The scope closes after the environment's own ending.
    stream.putBack([{ ...token, text: '}' }]);
    expander.call(ending(name), token);
    return;
  }
  expander.scopes.leave();
  if (TABLES.has(name)) setter.tables--;
  if (lists.open.at(-1)?.name === name) {
    setter.endEntry();
    if (lists.open.pop()?.counter) writer.breakParagraph();
    writer.isInList = lists.open.length > 0;
  } else setter.breakOutsideTables();
  if (SOLUTIONS.test(name)) writer.role = undefined;
}

function skipPicture(setter: Typesetter, name: string, token: Token): void {
  const { stream } = setter;
  for (let next; (next = stream.take());) {
    if (next.text === '\\end' && sourceOf(stream.argument()) === name) break;
  }
  setter.write('', token, DOUBTS.figure);
}
