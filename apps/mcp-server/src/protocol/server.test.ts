import { once } from 'node:events';
import { jest } from '@jest/globals';
import * as v from 'valibot';
import { connect, ERAS } from '../testing/in-memory.js';
import { until } from '../testing/binary.js';
import { defineTool, LOCAL_READ } from '../tools/tool.js';

/** A server whose one tool, `probe`, is `run`. */
function withProbe(era, run, { output = v.object({}), environment = {} } = {}) {
  const probe = defineTool({
    name: 'probe',
    title: 'Probe',
    description: 'Runs what the test gives it.',
    annotations: LOCAL_READ,
    input: v.object({}),
    output,
    run,
  });
  return connect({ era, environment, groups: [{ name: 'solve', tools: [probe] }] });
}

test('tools/list is the same on every connection, and carries cache hints', async () => {
  const [first, second] = [await connect(), await connect()];
  expect(JSON.stringify(first.tools)).toBe(JSON.stringify(second.tools));
  expect(await first.client.listTools()).toMatchObject({ ttlMs: 3_600_000, cacheScope: 'private' });
});

describe.each(ERAS)('in the %s era', (era) => {
  test('the server gives its identity, capabilities and instructions', async () => {
    const { client } = await connect({ era });
    expect(client.getProtocolEra()).toBe(era);
    expect(client.getServerVersion()).toMatchObject({ name: 'quaestio' });
    expect(Object.keys(client.getServerCapabilities())).toEqual(['tools']);
    expect(client.getInstructions()).toMatch(/verified is proved/);
  });

  test('the text and the structured content say the same', async () => {
    const { call } = await connect({ era });
    const { content, structuredContent } = await call('server_capabilities');
    expect(content.map(({ text }) => JSON.parse(text))).toEqual([structuredContent]);
  });

  test('invalid input is a text-only error that names the field', async () => {
    const { call } = await connect({ era });
    const reply = await call('solve_question', { pergunta: 'Quanto é 2 + 2?' });
    expect(reply.isError).toBe(true);
    expect(reply.structuredContent).toBeUndefined();
    expect(reply.content[0].text).toMatch(/question: is required\n.*does not take: pergunta/);
  });

  test('an ignored argument is named in the result', async () => {
    const { result } = await connect({ era });
    const { notices } = await result('classify_question', { question: '2 + 2', choices: ['4'] });
    expect(notices).toEqual(['Ignored arguments that this tool does not take: choices.']);
  });

  test('a tool that throws gives an error, and the server goes on', async () => {
    const log = jest.spyOn(console, 'error').mockImplementation(() => undefined);
    const { result } = await withProbe(era, () => Promise.reject(new Error('disk on fire')));
    await expect(result('probe')).rejects.toThrow('probe failed: disk on fire');
    expect((await result('server_capabilities')).name).toBe('quaestio');
    log.mockRestore();
  });

  test('progress only rises, is thinned, and reaches its total', async () => {
    const seen = [];
    const { call } = await withProbe(era, async (_input, { call: { onProgress } }) => {
      for (let done = 1; done <= 1000; done++) onProgress({ done, total: 1000 });
      onProgress({ done: 3, total: 3 });
      await until(() => seen.at(-1) === 1000);
      return {};
    });
    await call('probe', {}, { onprogress: ({ progress }) => seen.push(progress) });
    expect([seen[0], seen.at(-1)]).toEqual([1, 1000]);
    expect(seen.length).toBeLessThan(100);
  });

  test('a slow call blocks no other, and cancelling it reaches the tool', async () => {
    let signal;
    const { call, result } = await withProbe(era, (_input, context) => {
      signal = context.call.signal;
      return once(signal, 'abort').then(() => ({}));
    });
    const cancel = new AbortController();
    const slow = call('probe', {}, { signal: cancel.signal });
    await until(() => signal);
    expect((await result('server_capabilities')).name).toBe('quaestio');
    expect(signal.aborted).toBe(false);
    cancel.abort();
    await expect(slow).rejects.toThrow();
    await until(() => signal.aborted);
  });

  test('an array is wrapped for older clients only, with notices in a second block', async () => {
    const run = (_input, { notice }) => {
      notice('Mind the gap.');
      return [1, 2];
    };
    const { call } = await withProbe(era, run, { output: v.array(v.number()) });
    const { content, structuredContent } = await call('probe');
    expect(structuredContent).toEqual(era === 'modern' ? [1, 2] : { result: [1, 2] });
    expect(content.map(({ text }) => text)).toEqual(['[1,2]', '{"notices":["Mind the gap."]}']);
  });
});
