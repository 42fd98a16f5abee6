import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Libsql from 'libsql';
import { timed } from '../../harness/timing.js';
import { type Load, withServer } from './rig.js';

const STORES = ['forms/forms.db', 'knowledge.db', 'keys.db'];
const HELD_MS = 3000;
const WRITERS = 10;

/** This process holds every store's write lock. One user's writes wait, while another reads. */
export const heldStores: Load = (scale) =>
  withServer(async ({ folder, call, other, pinged }) => {
    const write = (index: number) =>
      Promise.all([
        call('crear_formulario', {
          title: 'Form',
          questions: [{ question: 'Name', type: 'text' }],
        }),
        call('add_study_material', {
          document_id: `${index}`,
          title: 'Note',
          content: 'Rivers run.',
        }),
      ]);
    const read = () =>
      Promise.all([
        other('listar_formularios', {}),
        other('search_study_material', { query: 'river' }),
      ]);
    await Promise.all([write(0), read()]);

    const holders = STORES.map((name) => new Libsql(join(folder, 'quaestio', name)));
    for (const holder of holders) holder.exec('BEGIN IMMEDIATE');
    let readMs = 0;
    async function hold(): Promise<void> {
      await sleep(HELD_MS);
      readMs = (await timed(read)).ms;
      for (const holder of holders) holder.exec('ROLLBACK');
    }
    const writeAll = () =>
      Array.from({ length: WRITERS * scale }, (_writer, index) => write(index));
    const row = await pinged(() => Promise.all([...writeAll(), hold()]));
    return {
      ...row,
      Figure: `${row.Figure}, the other user's reads took ${Math.round(readMs)} ms`,
    };
  });
