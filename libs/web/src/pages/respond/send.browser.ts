import { type Card, dropDraft, fieldsOf, idOf, showError } from './card.browser.js';
import { post } from './network.browser.js';
import { fitted } from './photo.browser.js';
import type { Receipt } from './receipt.js';

/** Sends a card's answer and shows a refusal. Gives nothing for a file that is too large to send. */
export async function send(card: Card): Promise<Receipt | undefined> {
  const fields = fieldsOf(card);
  const picker = card.querySelector<HTMLInputElement>('[type=file]');
  const body = picker ? await uploadOf(picker, fields) : fields;
  if (!body) return void showError(card, picker?.dataset.tooLarge);

  const receipt = await post(card.action, body);
  const isStillTheAnswer = String(fieldsOf(card)) === String(fields);
  if (receipt.isOver || !isStillTheAnswer) return receipt;
  const error = receipt.errors[idOf(card)];
  showError(card, error);
  if (!error) dropDraft(card);
  return receipt;
}

async function uploadOf(picker: HTMLInputElement, fields: URLSearchParams) {
  const body = new FormData();
  for (const [name, value] of fields) body.append(name, value);
  const [chosen] = picker.files ?? [];
  if (!chosen) return body;
  const file = await fitted(chosen, Number(picker.dataset.mostBytes), picker.accept.split(','));
  if (!file) return undefined;
  body.append('file', file);
  return body;
}
