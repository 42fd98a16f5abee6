import { InputError } from '@quaestio/contracts';
import { counted, print } from '../terminal.js';
import type { Action } from './action.js';

export const showLedger: Action = async (forms, _words, { json }) => {
  const ledger = await forms.ledger();
  const lines = ledger.entries.map(({ at, concept, model, estimated, ...usage }) => {
    const tokens = counted(usage.input_tokens + usage.output_tokens, 'token');
    return [at, concept, model, estimated ? `about ${tokens}` : tokens].join('\t');
  });
  const total = `Used: ${counted(ledger.total_tokens, 'token')}. ${describe(ledger.balance)}`;
  print(ledger, [...lines, total].join('\n'), json);
  return 0;
};

export const balance: Action = async (forms, [amount], { json }) => {
  if (amount !== undefined) await forms.setBalance(readBalance(amount));
  const left = (await forms.ledger()).balance;
  print({ balance: left }, describe(left), json);
  return 0;
};

function readBalance(amount: string): number | null {
  if (amount === 'unlimited') return null;
  if (/^\d+$/.test(amount)) return Number(amount);
  throw new InputError('balance', 'must be digits alone, such as 50000, or "unlimited"');
}

function describe(left: number | null): string {
  return `Balance: ${left === null ? 'unlimited' : counted(left, 'token')}.`;
}
