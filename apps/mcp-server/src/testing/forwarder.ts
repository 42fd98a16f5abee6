import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { atEnd } from './http.js';

/**
 * A TCP port forwarder, as in a tunnel or a container engine: one address for a server that comes
 * and goes. With no `target` it accepts a connection and drops it.
 */
export async function startForwarder(target) {
  const sockets = new Set();
  const forwarder = {
    url: '',
    target,
    /** How many of the next calls will run, but have their answer lost. */
    answersToLose: 0,
    connections: 0,
    isIdle: () => [...sockets].every((socket) => socket.destroyed),
    /** The body of each tool call that was passed on. */
    calls: [],
  };

  const server = createServer((near) => {
    forwarder.connections++;
    if (!forwarder.target) return void near.destroy();
    const far = connect(Number(new URL(forwarder.target).port), '127.0.0.1');
    let losesAnswer = false;
    near.on('data', (chunk) => {
      if (chunk.includes('"tools/call"')) {
        forwarder.calls.push(String(chunk));
        losesAnswer = forwarder.answersToLose > 0;
        if (losesAnswer) forwarder.answersToLose--;
      }
      far.write(chunk);
    });
    far.on('data', (chunk) => (losesAnswer ? near.destroy() : near.write(chunk)));
    near.on('close', () => far.destroy());
    far.on('close', () => near.end());
    for (const socket of [near, far]) sockets.add(socket.on('error', () => undefined));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  forwarder.url = `http://127.0.0.1:${server.address().port}/mcp`;
  return forwarder;
}
