import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '@quaestio/contracts';
import { serve } from '../serve.js';

export default serve({
  echo: (value) => value,
  pid: () => process.pid,
  sleep: (milliseconds) => sleep(milliseconds),
  refuse: () => Promise.reject(new InputError('text', 'is empty')),
  crash: () => process.kill(process.pid, 'SIGKILL'),
  spin: () => {
    for (;;);
  },
});
