import {
  type Choose,
  contains,
  type DecimalMark,
  everyReading,
  isNotationWord,
  MathError,
  tokenize,
} from '@quaestio/math';
import type { Setting } from '../setting.js';
import { anyOf } from '../words.js';
import type { Answer, Readings, Standing } from './answer.js';
import { readParts } from './parts.js';
import { isUnitWord } from './measure.js';
import { plainNotation } from './plain-notation.js';
import { withValueInDigits } from './spelled-value.js';

const STANDINGS: Standing[] = ['likely', 'possible', 'remote'];
/** Dates, ranges of years or pages, and codes, which arithmetic would confuse with one another. */
const NOT_ARITHMETIC = /^\d+(?:[-–]\d+)+$|^\d{1,4}\/\d{1,2}\/\d{2,4}$/;
const THOUSANDS_OR_DECIMAL = /(?<![\d.,])[1-9]\d{0,2}(?:(\.)|,|\{,\})\d\d(\d)(?![\d]|[.,]\d)/;
const MINUS = new RegExp(`^(?:-|${anyOf('minus')} )`, 'i');
const GAP = new RegExp(`(?<=\\p{L})(?:,? ${anyOf('and')}|,) (?=\\d)`, 'gu');
const WHOLE_AND_PART = new RegExp(`^(-?\\d+) ${anyOf('and')} (\\d+/\\d+)$`);
const MEASURES = new RegExp(
  `^\\d+ ?\\p{L}+(?:(?:,? ${anyOf('and')}|,)? [\\d.,]+ ?\\p{L}+){1,2}$`,
  'u',
);

/** Every way to read an undressed answer as mathematics. */
export function readingsOf(text: string, setting: Setting, expectsUnit = false): Readings {
  const name = `${expectsUnit} ${setting.isStrict} ${text}`;
  const readings = setting.read.get(name) ?? readAnew(text, setting, expectsUnit);
  setting.read.set(name, readings);
  return readings;
}

function readAnew(text: string, setting: Setting, expectsUnit: boolean): Readings {
  const notations = notationsOf(text, setting);
  const [likeliest = ''] = notations;
  const readings: Readings = { all: [], isWordy: isWordy(likeliest) };
  if (NOT_ARITHMETIC.test(likeliest)) return readings;

  for (const [variant, ceiling] of notations.flatMap((each) => variantsOf(each, setting))) {
    everyReading((choose) => {
      const standings: Standing[] = [ceiling, readings.isWordy ? 'possible' : 'likely'];
      const weighing = weighingChoices(choose, variant, setting, standings);
      try {
        const tokens = tokenize(variant, { choose: weighing });
        const answer = readParts(tokens, { choose: weighing, expectsUnit });
        if (variant.includes(',') && isNumberInBrackets(answer)) return;
        const standing = STANDINGS.findLast((each) => standings.includes(each)) ?? ceiling;
        readings.all.push({ answer, standing });
      } catch (error) {
        if (!(error instanceof MathError)) throw error;
        readings.failure ??= error;
      }
    });
  }
  readings.all.sort((a, b) => STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing));
  return readings;
}

/** "3 quarters" is 3/4 or so many coins, and "2 h and 5 min" is one time or two. */
function notationsOf(text: string, setting: Setting): string[] {
  const notation = plainNotation(withoutGloss(text));
  if (WHOLE_AND_PART.test(notation) && setting.namedForms().includes('mixed'))
    return [notation.replace(WHOLE_AND_PART, '$1 $2')];
  const size = notation.replace(MINUS, '');
  const spelled = withValueInDigits(size);
  if (spelled !== undefined) {
    const value = size === notation ? spelled : `-${spelled}`;
    return /^-?\d/.test(notation) ? [value, notation] : [value];
  }
  const units = MEASURES.test(notation)
    ? (notation.match(/\p{L}+/gu) ?? []).filter(isUnitWord)
    : [];
  const isCompound = units.length > 1 && new Set(units).size === units.length;
  return isCompound ? [notation, notation.replace(GAP, ' ')] : [notation];
}

/** "12 (twelve)" says its number twice. */
function withoutGloss(text: string): string {
  const [, digits, words] = /^(\d+) \(([^()\d]+)\)$/.exec(text) ?? [];
  return digits !== undefined && withValueInDigits(words ?? '') === digits ? digits : text;
}

function isWordy(text: string): boolean {
  if (/[\d\\=<>^*]/.test(text)) return false;
  const runs = text.match(/\p{L}{2,}/gu) ?? [];
  return runs.some((run) => !isNotationWord(run) && !/^(?:pi|or|ou|and|.?π.?)$/.test(run));
}

/** `(1,5)` is a pair, since nobody brackets a lone number. */
function isNumberInBrackets({ parts }: Answer): boolean {
  return parts.some(
    ({ value }) =>
      value.enclosed &&
      !contains(value, (node) => node.kind !== 'number' && node.kind !== 'negate'),
  );
}

/** The text as it is, and with its commas parting a list or its clock as a ratio. */
function variantsOf(text: string, setting: Setting): [string, Standing][] {
  if (/\d:\d\d/.test(text)) return [[text.replaceAll(':', ' : '), 'likely']];
  if (!/\d,\d/.test(text)) return [[text, 'likely']];
  const asList = text.replace(/(?<=\d),(?=\d)/g, ', ');
  const isGrouped = !/\d,(?!\d{3}(?!\d))\d/.test(text);
  if (isGrouped)
    return [
      [text, 'likely'],
      [asList, /,0/.test(text) ? 'remote' : 'possible'],
    ];

  const mark = setting.decimalMark();
  if (/\d\.\d{3},\d/.test(text))
    return [
      [text, 'likely'],
      [asList, 'remote'],
    ];
  const isPlainlyList = /,[^\d ]|[^\d ],|\d,\d+,\d/.test(text);
  if (isPlainlyList && !/;|, |,\d{3}/.test(text)) return [[asList, 'likely']];
  if (isPlainlyList)
    return [
      [asList, 'likely'],
      [text, 'possible'],
    ];
  if (mark === '.')
    return [
      [asList, 'likely'],
      [text, 'remote'],
    ];
  return [
    [text, 'likely'],
    [asList, mark === ',' ? 'remote' : 'possible'],
  ];
}

/** Passes each choice on, and notes how far it lowers the reading's standing. */
function weighingChoices(
  choose: Choose,
  text: string,
  setting: Setting,
  standings: Standing[],
): Choose {
  return (ambiguity, choices) => {
    const choice = choose(ambiguity, choices);
    if (choice === '.' || choice === ',') {
      standings.push(standingOfMark(choice as DecimalMark, text, setting));
    } else if (ambiguity.includes('comma in brackets')) {
      const partsNumbers = !/;|, /.test(text) || setting.decimalMark() === '.';
      standings.push(choice === partsNumbers ? 'likely' : 'possible');
    } else if (choice !== choices[0]) {
      standings.push(setting.isStrict ? 'possible' : 'remote');
    }
    return choice;
  };
}

/** How likely `mark` is to be the decimal mark of a numeral such as `1.500` or `1,125`. */
function standingOfMark(mark: DecimalMark, text: string, setting: Setting): Standing {
  const convention = setting.decimalMark() ?? setting.answersMark() ?? '.';
  const [, point, lastDigit] = THOUSANDS_OR_DECIMAL.exec(text) ?? [];
  const readsAsDecimal = (point ?? ',') === mark;
  if (convention === 'either') return readsAsDecimal && lastDigit === '0' ? 'remote' : 'likely';
  if (mark === convention) return 'likely';
  // Programs write a decimal point in any language, but they pad with zeros only when rounding.
  const mayBeProgram = mark === '.' && readsAsDecimal;
  return mayBeProgram && (lastDigit !== '0' || setting.asks('rounding')) ? 'possible' : 'remote';
}
