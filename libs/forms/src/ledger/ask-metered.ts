import type { CallOptions, ChatModel, ChatRequest, Usage } from '@quaestio/contracts';
import type { Desk } from '../desk.js';
import { metered } from './meter.js';

type Asked<Reply> =
  | { ok: true; reply: Reply; usage: Usage }
  | { ok: false; failure: 'balance_spent' | 'model_failed'; warning: string; usage: Usage | null };

/** Asks the model at the owner's expense. */
export async function askMetered<Reply>(
  desk: Desk,
  model: ChatModel,
  request: ChatRequest<Reply>,
  { concept, replyTokens }: { concept: string; replyTokens: number },
  { signal, deadline }: CallOptions,
): Promise<Asked<Reply>> {
  const promptChars = JSON.stringify([request.instructions, request.parts, request.keys]).length;
  const charge = { concept, model: model.name, promptChars, replyTokens };
  const spent = await metered(desk, charge, signal, async () => {
    const result = await model.ask(request, { signal, deadline });
    const badReplyChars = !result.ok && result.failure === 'reply' ? 0 : null;
    const replyChars = result.ok ? JSON.stringify(result.reply).length : badReplyChars;
    return { result, usage: result.usage, replyChars };
  });
  if (!spent.ok) return { ...spent, failure: 'balance_spent', usage: null };
  const { result, usage } = spent;
  return result.ok ? { ...result, usage } : { ...result, failure: 'model_failed', usage };
}
