import { readInRadix } from '@quaestio/math';
import { different, equivalent, type Finding, undecided } from '../finding.js';
import type { Setting } from '../setting.js';
import { anyOf, containing, exactly, foldInPlace, wordsIn } from '../words.js';

/** Compares the values that are not notation: truth values, times of day, and digits in a base. */
export function matchSpelledValues(
  expected: string,
  proposed: string,
  setting: Setting,
): Finding | undefined {
  const [key, given] = [foldInPlace(expected), foldInPlace(proposed)];
  return (
    matchTruths(key, given, setting.question) ??
    matchStatementNumbers(expected, proposed) ??
    matchClocks(key, given) ??
    matchDigits(key, given, setting)
  );
}

const [TRUE, FALSE] = [exactly('true'), exactly('false')];
const DISAVOWAL = containing('disavowals');
const DENIAL = containing('negations');
const OPENING_WORD = /^([a-z]{2,})[,.!;:] /;
const ANY_TRUTH = new RegExp(`\\b(?![vf]\\b)${anyOf('true', 'false')}\\b`, 'g');

function truthOf(text: string): boolean | undefined {
  if (TRUE.test(text) || text === 't') return true;
  return FALSE.test(text) ? false : undefined;
}

/** "Yes, 7 is prime" is a yes, as long as it never says no. "No, it is prime" is neither. */
function openingTruthOf(text: string, question: string): boolean | undefined {
  const truth = truthOf(OPENING_WORD.exec(text)?.[1] ?? '');
  const said = text.match(ANY_TRUTH) ?? [];
  if (truth === undefined || DISAVOWAL.test(text)) return undefined;
  const rest = text.replace(OPENING_WORD, '');
  const affirms = !DENIAL.test(rest) && wordsIn(rest).at(-1) === (wordsIn(question).at(-1) ?? '');
  if (truth ? DENIAL.test(rest) : affirms) return undefined;
  return said.every((word) => truthOf(word) === truth) ? truth : undefined;
}

function matchTruths(key: string, given: string, question: string): Finding | undefined {
  const [a, b] = [truthOf(key), truthOf(given) ?? openingTruthOf(given, question)];
  // Two lone letters are as likely to be variables.
  if (a === undefined || b === undefined || key.length + given.length === 2) return undefined;
  return a === b
    ? equivalent(`Both say ${a}.`)
    : different(`The key says ${a}; the answer says ${b}.`);
}

const LIST_GAP = new RegExp(`,? ${anyOf('and')} |, ?`);

/** "I, II e IV": which of a question's numbered statements hold. */
function matchStatementNumbers(key: string, given: string): Finding | undefined {
  const [a = [], b = []] = [key, given].map((text) => text.split(LIST_GAP).sort());
  const areRoman = [...a, ...b].every((item) => /^(?:I{1,3}|IV|VI{0,3})$/.test(item));
  if (!areRoman) return undefined;
  return a.join() === b.join()
    ? equivalent('Both name the same statements.')
    : different('They name different statements.');
}

const CLOCK =
  /^([01]?\d|2[0-3])(?:(?::| ?h ?)([0-5]\d)(?::([0-5]\d))?(?: ?min| ?h)?)? ?(?:([ap])\.? ?m\.?)?$/;
const HALF_DAY = 12 * 3600;

function clockOf(text: string): { seconds: number; isSettled: boolean } | undefined {
  const [, hours, minutes, seconds, half] = CLOCK.exec(text) ?? [];
  if (hours === undefined || (!minutes && !half)) return undefined;
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  return {
    seconds: hour * 3600 + Number(minutes ?? 0) * 60 + Number(seconds ?? 0),
    isSettled: half !== undefined || hour > 12 || hours.startsWith('0'),
  };
}

function matchClocks(key: string, given: string): Finding | undefined {
  const [a, b] = [clockOf(key), clockOf(given)];
  if (!a || !b) return undefined;
  const isOpen = !(a.isSettled && b.isSettled);
  if (a.seconds === b.seconds) return equivalent('The times are the same.');
  if (isOpen && Math.abs(a.seconds - b.seconds) === HALF_DAY) {
    return undecided('One time does not say whether it is before or after noon.');
  }
  const ratioOf = (text: string) =>
    text
      .split(':')
      .map(Number)
      .reduce((x, y) => x / y);
  return ratioOf(key) === ratioOf(given) && Number.isFinite(ratioOf(key))
    ? undecided('They are equal as ratios, but not as times of day.')
    : different('The times differ.');
}

interface Digits {
  digits: string;
  radix?: number;
}

const PREFIXES: Record<string, number> = { x: 16, b: 2, o: 8 };
const SUFFIXED =
  /^(-?)\(? ?([\da-z]+) ?\)? ?(?:_\{? ?(\d\d?) ?\}?|([₀-₉]{1,2})|\(?(?:in |na |en )?base (\d\d?)\)?)$/;

function digitsOf(text: string): Digits | undefined {
  const [, prefix = '', prefixed] = /^0([xbo])([\da-f]+)$/.exec(text) ?? [];
  if (prefixed) return { digits: prefixed, radix: PREFIXES[prefix] };
  const [, sign = '', digits, ...subscripts] = SUFFIXED.exec(text) ?? [];
  const radix = Number(subscripts.join('').normalize('NFKC'));
  if (digits && readInRadix(digits, radix)) return { digits: sign + digits, radix };
  return /^-?[\da-f]+$/.test(text) ? { digits: text } : undefined;
}

function valueOf({ digits, radix = 10 }: Digits): bigint | undefined {
  const size = readInRadix(digits.replace('-', ''), radix)?.value.n;
  return size !== undefined && digits.startsWith('-') ? -size : size;
}

function matchDigits(key: string, given: string, setting: Setting): Finding | undefined {
  const [a, b] = [digitsOf(key), digitsOf(given)];
  if (!a || !b) return undefined;
  const asksBase = setting.asks('base');
  if (!a.radix && !b.radix && !(asksBase && /[a-f]/.test(key + given))) return undefined;
  const trimmed = ({ digits }: Digits) => digits.replace(/^(-?)0+(?=.)/, '$1');
  const mayShareBase =
    a.radix === b.radix ||
    (!setting.isStrict && (!b.radix || (!a.radix && (asksBase || /[a-f]/.test(key)))));
  if (trimmed(a) === trimmed(b) && mayShareBase) return equivalent('The digits are the same.');
  if (valueOf(a) === undefined || valueOf(a) !== valueOf(b))
    return different('The numbers differ.');
  return asksBase || setting.isStrict
    ? undecided('The value is the same, but the base is not that of the key.')
    : equivalent('They are the same number in different bases.');
}
