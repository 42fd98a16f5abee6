import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseSettings } from '@quaestio/contracts';
import { createQuaestio } from '@quaestio/runtime';
import { configurationDifference, configurationOf } from './configuration.js';

const folder = mkdtempSync(join(tmpdir(), 'quaestio-configuration-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

async function withNotes(store, content) {
  const settings = parseSettings({
    QUAESTIO_LLM_BASE_URL: 'http://127.0.0.1/v1',
    QUAESTIO_LLM_MODEL: 'never-asked',
    QUAESTIO_KNOWLEDGE_BASE_PATH: join(folder, store),
  });
  const quaestio = createQuaestio(settings);
  await quaestio.materials.add({ document_id: 'notes', title: 'Notes', content });
  await quaestio.close();
  return configurationOf(settings);
}

test('runs differ by what their study materials hold, not by where they lie', async () => {
  const first = await withNotes('a.db', 'Room 1');
  expect(await withNotes('b.db', 'Room 1')).toEqual(first);
  expect(configurationDifference(first, await withNotes('a.db', 'Room 2'))).toMatch(
    /study_materials/,
  );
});

test('solving with the sandbox, and its images, set runs apart even with no model', async () => {
  const of = (variables) => configurationOf(parseSettings(variables));
  const on = { QUAESTIO_SOLVE_WITH_SANDBOX: '1' };
  const image = { QUAESTIO_SANDBOX_PYTHON_IMAGE: 'python:3.13' };
  expect(await of(image)).toEqual(await of({}));
  expect(configurationDifference(await of({}), await of(on))).toMatch(/SOLVE_WITH_SANDBOX/);
  expect(configurationDifference(await of(on), await of({ ...on, ...image }))).toMatch(
    /PYTHON_IMAGE/,
  );
});
