import { anyOf, asWord, containing, foldInPlace } from '../words.js';
import { requestIn } from './asked.js';

const ENDS_IN_A_SHARE = new RegExp(
  `\\d(?: [a-z]+){0,3} ${asWord(anyOf('distributives'))}(?: [a-z]+){0,2}\\.?$`,
);
const ASKS_AMOUNT = containing('asksAmount');
const ASKS_SHARE = containing('distributives', 'rates');
const LONGEST_ENDING = 80;

/** "15 eggs in each row", where the question asks how many there are in all. */
export function sharesOutUnasked(key: string, answer: string, question: string): boolean {
  if (question === '' || !ENDS_IN_A_SHARE.test(foldInPlace(answer.slice(-LONGEST_ENDING))))
    return false;
  const asked = foldInPlace(`${requestIn(question)} ${key}`);
  return ASKS_AMOUNT.test(asked) && !ASKS_SHARE.test(asked) && !key.includes('/');
}
