// Loaded into the server before its own code, to answer the suite with its memory after collection.
import { setImmediate as breathe } from 'node:timers/promises';

// The server's own child processes must not load this too.
process.execArgv.length = 0;

process.on('message', async () => {
  // Weak references and native handles are released a turn after their objects are collected.
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc();
    await breathe();
  }
  process.send(process.memoryUsage());
});
process.channel?.unref();
