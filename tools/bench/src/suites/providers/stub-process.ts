// A provider has its own event loop. Sharing the client's would march all requests in step.
import { startModelStub } from '@quaestio/model-stub';

const stub = await startModelStub(({ model }) => ({
  json: { answer: 'Paris', explanation: 'It is the seat of government.' },
  delayMs: Number.parseInt(model),
}));
process.send?.(stub.baseUrl);
process.on('disconnect', () => void stub.close());
