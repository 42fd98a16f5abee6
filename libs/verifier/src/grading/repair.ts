import { answerInJson } from './extraction/json-answer.js';

const REASONING_TAG = /<(\/?)(?:think|thinking|thought|reasoning|scratchpad)>/gi;
const TURN_END = /<\|(?:im_start|im_end|endoftext|eot_id|end|return)\|>/;
/** Where a model with channels opens its last one, with or without its special tokens. */
const FINAL_CHANNEL = /<\|channel\|>final<\|message\|>|assistantfinal/;

/** JSON or a string literal turns the `\f` of `\frac` into a form feed, and so on. */
const LOST_ESCAPES: [RegExp, string][] = [
  [/\f(?=rac|box|orall)|(?<![a-zA-Z\\\f])(?=rac\{)/g, '\\f'],
  [/\t(?=ext|imes|heta|frac|an\b|o\b)/g, '\\t'],
  [/[\b](?=oxed|egin|inom|eta|ar\b)/g, '\\b'],
  [/\r(?=ight|angle|floor|ceil)/g, '\\r'],
  [/\n(?=eq\b)/g, '\\n'],
  [/(?<![a-zA-Z\\])(?=(?:boxed|d?frac)\{)/g, '\\'],
];
const DOUBLED_COMMAND = /(?<!\\)\\\\(?:[a-zA-Z]{2}|[([])/;
const SINGLE_COMMAND = /(?<!\\)\\(?!n)[a-zA-Z]{2}/;
const ESCAPED_NEWLINE = /(?<!\\)\\n(?!(?:e|eq|eg|u|i|ot|otin|abla|mid|leq|geq|ewline)\b)/g;

/** The text without a model's reasoning, and with the damage of transport undone. */
export function repair(response: string): string {
  if (/^\d+$/.test(response)) return response;
  const spoken = withoutReasoning(response.split(FINAL_CHANNEL).at(-1) ?? '');
  let text = (answerInJson(spoken) ?? spoken).normalize('NFC');
  if (DOUBLED_COMMAND.test(text) && !SINGLE_COMMAND.test(text)) {
    text = text.replace(/\\([\\n])/g, (_, escaped) => (escaped === 'n' ? '\n' : '\\'));
  }
  if (!text.includes('\\begin')) text = text.replace(/\\\\(?=[a-z]{2})/g, '\\');
  for (const [lost, escape] of LOST_ESCAPES) text = text.replace(lost, escape);
  return text
    .replace(ESCAPED_NEWLINE, '\n')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/<sup>([^<]{1,40})<\/sup>/g, '^{$1}')
    .replace(/<sub>([^<]{1,40})<\/sub>/g, '_{$1}')
    .replace(/<<[^<>\n]{1,200}>>|<\/answer>|\\boxed\{\s?\}|[\u200b\ufeff\r]/g, '')
    .replace(/<answer>/g, '\nAnswer: ')
    .replace(/^\{\s*"(?:final_)?answer": ?"?([^"{}\n]{1,200})"?\s*\}$/, 'Answer: $1')
    .replace(/~~[^~\s][^~\n]{0,200}~~|[✓✔✅]\ufe0f?(?=\)?\s*$)/g, '')
    .replace(/(?<=\d) \. (?=\d)/g, ' · ')
    .replace(/[℃℉]/g, (scale) => scale.normalize('NFKC'))
    .replace(/[‘’]/g, "'")
    .trim();
}

/** A closing tag with no opening one ends reasoning that began with the response. */
function withoutReasoning(response: string): string {
  let kept = '';
  let position = 0;
  let isReasoning = false;
  for (const { 0: tag, 1: closes, index } of response.matchAll(REASONING_TAG)) {
    if (!isReasoning) kept = closes ? '' : `${kept}${response.slice(position, index)}\n`;
    isReasoning = !closes;
    position = index + tag.length;
  }
  if (!isReasoning) kept += response.slice(position);
  return kept.split(TURN_END, 3).find((turn) => turn.trim() !== '') ?? '';
}

const EMPHASIS =
  /(?<![\p{L}\d)*_}])(\*{1,3}|_{1,2}|`)(?=[^\s*_])([^\n]{0,300}?\S)\1(?![\p{L}\d(*{])/gu;

/** Markdown emphasis goes, while the `**` of `x**2` stays. */
export function withoutEmphasis(text: string): string {
  return text.replace(EMPHASIS, '$2');
}

export function emphasised(text: string): string[] {
  return [...text.matchAll(EMPHASIS)].map((match) => match[2] ?? '');
}
