import { delimiter, join } from 'node:path';
import { run } from './testing/project.js';
import { ROOT } from './workspace.js';

const env = {
  PATH: [join(ROOT, 'node_modules/.bin'), process.env.PATH].join(delimiter),
  PYTHONPATH: join(ROOT, 'examples/scorers'),
  PYTHONDONTWRITEBYTECODE: '1',
};
const python = async (program) =>
  JSON.parse(await run('python3', ['-c', `import json\n${program}`], { env }));

test('the reward function takes texts and conversations', async () => {
  const rewards = await python(`
from quaestio_reward import reward
completions = ["Logo, é 0.5", [{"role": "assistant", "content": "1/3"}]]
print(json.dumps(reward(completions=completions, answer=["1/2", "1/2"], prompts=["", ""])))`);
  expect(rewards).toEqual([1, 0]);
});

test('the promptfoo assertion gives a pass, a score and a reason', async () => {
  const result = await python(`
from quaestio_assert import get_assert
print(json.dumps(get_assert("The total is **1,200**.", {"vars": {"answer": 1200}})))`);
  expect(result).toEqual({ pass: true, score: 1, reason: expect.any(String) });
});

// Inspect is no need of this project, so its few names are stood in for.
test('the Inspect scorer accepts any of the targets', async () => {
  const score = await python(`
import asyncio, sys
from types import SimpleNamespace as Some
sys.modules["inspect_ai"] = Some()
sys.modules["inspect_ai.scorer"] = Some(
    CORRECT="C", INCORRECT="I", Score=dict, accuracy=list, stderr=list, scorer=lambda metrics: lambda f: f)
from quaestio_scorer import quaestio
state = Some(input_text="Name a root of x² = 4.", choices=[], output=Some(completion="ANSWER: -2"))
print(json.dumps(asyncio.run(quaestio()(state, ["2", "-2"]))))`);
  expect(score).toMatchObject({ value: 'C', answer: '-2' });
});
