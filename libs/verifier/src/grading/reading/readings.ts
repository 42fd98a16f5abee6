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
import { type Answer, readParts } from './parts.js';
import { plainNotation } from './plain-notation.js';

/** A `possible` reading may match a `likely` one. A `remote` one only casts doubt on a difference. */
export type Standing = 'likely' | 'possible' | 'remote';

export interface AnswerReading {
  answer: Answer;
  standing: Standing;
}

export interface Readings {
  /** The likeliest first. */
  all: AnswerReading[];
  /** Why the text has no reading, or lacks one. */
  failure?: MathError;
  /** It may as well be words as a product of letters. */
  isWordy: boolean;
}

const STANDINGS: Standing[] = ['likely', 'possible', 'remote'];
/** Dates, ranges of years or pages, and codes, which arithmetic would confuse with one another. */
const NOT_ARITHMETIC = /^\d+(?:[-–]\d+)+$|^\d{1,4}\/\d{1,2}\/\d{2,4}$/;
const THOUSANDS_OR_DECIMAL = /(?<![\d.,])[1-9]\d{0,2}(?:(\.)|,|\{,\})\d\d(\d)(?![\d]|[.,]\d)/;

/** Every way to read an undressed answer as mathematics. */
export function readingsOf(text: string, setting: Setting, expectsUnit = false): Readings {
  const notation = plainNotation(text);
  const readings: Readings = { all: [], isWordy: isWordy(notation) };
  if (NOT_ARITHMETIC.test(notation)) return readings;

  for (const [variant, ceiling] of variantsOf(notation, setting)) {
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
