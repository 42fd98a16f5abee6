export { oneAtATime } from './one-at-a-time.js';
export { type ForwardProxy, startForwardProxy } from './proxy.js';
export { completion, type StubReply } from './reply.js';
export type { StubRequest } from './request.js';
export { type ModelStub, type Script, startModelStub } from './stub.js';
