import type { Quaestio } from '@quaestio/runtime';
import type { Finding } from './finding.js';

/** Runs a line in each language, since only that shows an engine and an image to work together. */
export function checkSandbox({ code, settings }: Quaestio): Promise<Finding[]> {
  const { pythonImage, nodeImage, solvesQuestions } = settings.sandbox;
  const trials = [
    { name: 'Python sandbox', language: 'python', code: 'print(6 * 7)', image: pythonImage },
    { name: 'Node sandbox', language: 'javascript', code: 'console.log(6 * 7)', image: nodeImage },
  ];
  return Promise.all(
    trials.map(async ({ name, image, ...request }): Promise<Finding> => {
      const { status, stdout, stderr, runtime, warnings } = await code.run(request);
      if (stdout.trim() === '42') {
        return { name, state: 'ok', detail: [`${runtime} in ${image}`, ...warnings].join('. ') };
      }
      // Having no Docker is a choice, unless a setting counts on it.
      const isChoice = status === 'unavailable' && !solvesQuestions;
      const detail = warnings.join(' ') || `${image} failed: ${stderr.trim().split('\n')[0]}`;
      return { name, state: isChoice ? 'off' : 'problem', detail };
    }),
  );
}
