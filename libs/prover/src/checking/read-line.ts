import type { Language } from '@quaestio/contracts';
import { common } from '../grammar/common-words.js';
import type { Dialect } from '../grammar/dialect.js';
import { HARMLESS } from '../grammar/harmless.js';
import { Input } from '../grammar/input.js';
import { isSame } from '../grammar/parser.js';
import { REPLY_WORDS } from '../grammar/reply-words.js';
import { likelyLanguages, Vocabulary } from '../words/vocabulary.js';
import { lineOfWorking } from './grammar.js';
import { ifPossible, type Piece } from './line.js';
import { withPlainSigns } from './spellings.js';
import { w } from './words.js';

const WORDS = [
  w,
  HARMLESS,
  REPLY_WORDS,
  { or: common.or, true: common.true, false: common.false },
].flatMap((words) => Object.values(words));

let vocabularies: Record<Language, Vocabulary> | undefined;

const allVocabularies = () =>
  (vocabularies ??= {
    en: new Vocabulary(WORDS, 'en'),
    pt: new Vocabulary(WORDS, 'pt'),
    es: new Vocabulary(WORDS, 'es'),
  });

export const languagesOfWorking = (lines: readonly string[]): Language[] =>
  likelyLanguages(lines.join(' '), allVocabularies());

const isRemark = ({ kind }: Piece) => kind === 'remark';

/** The claims of a line, or undefined if any of it is not understood. */
export function readLine(line: string, dialect: Dialect): Piece[] | undefined {
  const input = ifPossible(
    () =>
      new Input(
        withPlainSigns(line),
        { ...dialect, chainsEqualSigns: true },
        allVocabularies()[dialect.language],
      ),
  );
  const parses = (input && ifPossible(() => lineOfWorking(input, 0))) ?? [];
  const whole = parses.filter(({ end }) => end === input?.tokens.length).map(({ value }) => value);
  // "Simplify: 2x + 3" holds a claim, though a remark may hold a formula too.
  const claiming = whole.filter((pieces) => !pieces.every(isRemark));
  const [first, ...others] = claiming.length > 0 ? claiming : whole;
  const rivals = others.filter((other) => !isSame(other, first));
  return first && rivals.length > 0
    ? dialect.choose(`how "${line}" is grouped`, [first, ...rivals])
    : first;
}
