import { DOUBTS, unknownMarkup, UNDERLINED_SIGN } from '../layer/doubts.js';
import { scriptText } from '../layer/script-text.js';
import { colourDoubt } from './colour.js';
import { beginEnvironment, endEnvironment } from './environments.js';
import { ENTRY } from './lists.js';
import { ACCENTS, BLANK, BREAKS, LENGTHS, PRINTED, SILENT } from './text-commands.js';
import { sourceOf, type Token, tokensOf } from './tokens.js';
import type { Typesetter } from './typesetter.js';

type Command = (setter: Typesetter, token: Token) => void;

export const NOT_INCLUDED = 'It includes another file, which was not read.';

const SECTION = /^\\(?:(?:sub){0,2}section|chapter|part)$/;
const EMPTY_SPACE = /^(?:\\(?:hspace\*?|phantom)\{[^{}]*\}|\\q?quad|\\ |[~ ])*$/;

/** Carries out a command of running text. One that is not known leaves a doubt. */
export function runCommand(setter: Typesetter, token: Token): void {
  const { stream, writer, lists, expander } = setter;
  const { text } = token;
  const [printed, accent, command] = [PRINTED.get(text), ACCENTS.get(text), COMMANDS.get(text)];
  if (command) command(setter, token);
  else if (printed !== undefined) setter.write(printed, token);
  else if (accent) setter.write(setter.textOf(stream.argument(), token) + accent, token);
  else if (SILENT.has(text)) stream.skip(SILENT.get(text) ?? '');
  else if (LENGTHS.has(text)) stream.skipLength();
  else if (BREAKS.has(text)) {
    stream.skip(BREAKS.get(text) ?? '');
    writer.breakLine();
  } else if (ENTRY.test(text) && lists.open.length > 0) entry(setter, token);
  else if (SECTION.test(text)) {
    stream.skip('so');
    setter.readApart(stream.argument(), 'title');
  } else {
    setter.write('', token, unknownMarkup(text));
    expander.distrustArguments(unknownMarkup(text));
  }
}

const entry: Command = (setter, token) => {
  const { stream, writer, expander, lists } = setter;
  const list = lists.open.at(-1);
  setter.endEntry();
  if (!list) return;
  const isExam = list.role === 'question' || list.role === 'part';
  if (token.text.includes('titled')) stream.argument();
  if (token.text === '\\task') stream.accept('*');
  const option = list.role === 'option' ? undefined : stream.option();
  const ownLabel = isExam ? undefined : option;
  if (!ownLabel) expander.setCount(list.counter, expander.count(list.counter) + 1);
  const written = (ownLabel ?? tokensOf(list.label)).filter(({ text }) => text !== '$');
  const label = setter.textOf(written, token);
  const points = isExam && option ? pointsIn(setter.textOf(option, token)) : undefined;
  const tick = /correct/i.test(token.text) ? '*' : '';
  writer.isInList = true;
  writer.label(tick + label, { number: token.line, role: list.role, points });
};

function pointsIn(written: string): number | undefined {
  const amount = written.replace(/ ?½/, '.5').replace(',', '.');
  return /^\d*\.?\d+$/.test(amount) ? Number(amount) : undefined;
}

/** A command that prints a fixed text in place of its arguments. */
const printing =
  (signature: string, text: string, doubt?: string): Command =>
  (setter, token) => {
    setter.stream.skip(signature);
    setter.write(text, token, doubt);
  };

const script =
  (level: 'raised' | 'lowered'): Command =>
  (setter, token) => {
    const text = setter.textOf(setter.stream.argument(), token);
    setter.write({ o: 'º', a: 'ª' }[text] ?? scriptText(text, level, '1'), token);
  };

/** The exam class keeps a blank's answer in its option. */
const blank =
  (text: string): Command =>
  (setter, token) => {
    setter.blanks.push(setter.stream.option() ?? []);
    setter.stream.option();
    setter.write(text, token);
  };

const colour: Command = (setter, token) => setter.write('', token, colourDoubt(setter.stream));

const outsideEntry: Command = (setter) => {
  setter.writer.endLine();
  setter.writer.isInList = setter.lists.open.length > 1;
  setter.readApart(setter.stream.argument());
};

/** It stands as a sentence, since the file may hold an instruction for what follows. */
const notIncluded: Command = (setter, token) => {
  const name = sourceOf(setter.stream.argument());
  setter.writer.breakParagraph();
  setter.write(`The file ${name} goes here, and was not read.`, token, NOT_INCLUDED);
  setter.writer.breakParagraph();
};

const COMMANDS = new Map(
  Object.entries<Command>({
    begin: beginEnvironment,
    end: endEnvironment,
    // Inside a list, a new paragraph still belongs to its entry.
    par: ({ lists, writer }) =>
      lists.open.length > 0 ? writer.breakLine() : writer.breakParagraph(),
    '(': (setter, token) => setter.formula(token, '\\)', false),
    '[': (setter, token) => setter.formula(token, '\\]', true),
    ensuremath(setter, token) {
      setter.stream.putBack([...setter.stream.argument(), { ...token, text: '\\)' }]);
      setter.formula(token, '\\)', false);
    },
    underline(setter, token) {
      const content = setter.stream.argument();
      if (EMPTY_SPACE.test(sourceOf(content))) setter.write(BLANK, token);
      else setter.stream.putBack(content);
      if (UNDERLINED_SIGN.test(sourceOf(content))) setter.write('', token, DOUBTS.underlinedSign);
    },
    '@note'({ stream }, token) {
      const note = stream.option();
      if (note) stream.putBack([{ ...token, text: '(' }, ...note, { ...token, text: ')' }]);
    },
    newlist({ lists, stream }) {
      lists.declare(sourceOf(stream.argument()));
      stream.skip('mm');
    },
    setlist({ lists, stream }) {
      stream.accept('*');
      lists.set(sourceOf(stream.option()), sourceOf(stream.argument()));
    },
    settasks: ({ lists, stream }) => lists.set('tasks', sourceOf(stream.argument())),
    hspace: printing('sm', '\t'),
    phantom: printing('m', '\t'),
    rule: printing('omm', BLANK),
    includegraphics: printing('som', '', DOUBTS.figure),
    fillin: blank(BLANK),
    answerline: blank(''),
    textsuperscript: script('raised'),
    textsubscript: script('lowered'),
    color: colour,
    textcolor: colour,
    uplevel: outsideEntry,
    fullwidth: outsideEntry,
    input: notIncluded,
    include: notIncluded,
  }).map(([name, command]) => [`\\${name}`, command]),
);
