import { knowsRooms, model, rooms, timeless, workspace } from '../testing/workspace.js';

test('shards merge into the report of a whole run', async () => {
  const stub = await model(knowsRooms);
  const { run, report } = workspace({ 'set.csv': `${rooms(3)}\nr1,2 + 2,5` });
  const shards = [1, 2, 3, 4, 5].map((index) =>
    run(`set.csv --repeat 2 --shard ${index}/5 --output ${index}.json`, stub.environment()),
  );
  expect((await Promise.all(shards)).map(({ code }) => code)).toEqual([0, 0, 0, 0, 0]);
  expect(stub.requests).toHaveLength(6);

  const merged = await report('merge 3.json 1.json 5.json 2.json 4.json --min-accuracy 0.9');
  const whole = await report('set.csv --repeat 2 --min-accuracy 0.9', stub.environment());
  expect(timeless(merged)).toEqual(timeless(whole));
  expect(merged.gate.passed).toBe(false);
});

test('refuses a gap, a repeat, a stranger and a later format', async () => {
  const { run, read, write } = workspace({ 'set.csv': rooms(4), 'other.csv': rooms(5) });
  await run('set.csv --shard 1/2 --output 1.json');
  await run('other.csv --shard 2/2 --output other.json');
  write('later.json', JSON.stringify({ ...JSON.parse(read('1.json')), format_version: 3 }));
  for (const [reports, cause] of [
    ['1.json', /lacks the report of shard 2\/2/],
    ['1.json 1.json', /is shard 1\/2, and so is 1.json/],
    ['1.json other.json', /differ in the dataset/],
    ['later.json', /upgrade Quaestio/],
  ]) {
    expect(await run(`merge ${reports}`)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(cause),
    });
  }
});
