import type { Entry } from '../dataset/entry.js';
import { isObject } from '../json/json-values.js';
import type { Logged } from '../logs/producer.js';
import { areParts, isConversation, lastSaid, saidIn } from '../records/messages.js';
import type { GivenResponse } from './answer-sheet.js';

/** The response in a row or, where it has a list of them, each of those. */
export function responsesIn(
  entry: Entry,
  logged: Logged | undefined,
  holdsKey = false,
): GivenResponse[] {
  if (logged && !entry.layout.has('response')) {
    return logged.responses.map(({ response, ...rest }) => ({
      text: textOf(response, entry),
      ...rest,
    }));
  }
  const index = entry.text('responseIndex');
  if (index !== undefined && !/^\d+$/.test(index)) {
    throw entry.fault(`option_index must be a whole number from 0, not "${index}"`);
  }
  // Beside a response, even a blank one, a column named "answer" is the key.
  const written = entry.value(entry.layout.has('response') || holdsKey ? 'response' : 'answer');
  const rest = {
    option_index: index === undefined ? undefined : Number(index),
    confidence: confidenceOf(entry),
  };
  return samplesIn(written).map((sample, place) => {
    const harness = logged?.responses[place]?.harness;
    return { text: textOf(sample, entry), ...rest, ...(harness && { harness }) };
  });
}

function samplesIn(written: unknown): unknown[] {
  const choices = isObject(written) ? written.choices : undefined;
  if (Array.isArray(choices) && choices.every(isObject)) return samplesIn(choices);
  if (!Array.isArray(written) || areParts(written)) return [written];
  const isDialogue = isConversation(written) && written.some(({ role }) => role !== 'assistant');
  return isDialogue ? [lastSaid(written, 'assistant')] : written;
}

/** Any other object stays JSON, in which the grader finds the answer. */
function textOf(response: unknown, entry: Entry): string {
  const said = saidIn(response);
  return typeof said === 'object' && said !== null
    ? JSON.stringify(said)
    : entry.asText(said, 'response');
}

function confidenceOf(entry: Entry): number | undefined {
  const written = entry.text('confidence');
  if (written === undefined) return undefined;
  const figure = Number(written.replace(',', '.').replace(/%$/, ''));
  const confidence = written.endsWith('%') ? figure / 100 : figure;
  if (confidence >= 0 && confidence <= 1) return confidence;
  throw entry.fault(`confidence must be from 0 to 1, or a percentage, not "${written}"`);
}
