import { isStorageError } from '@quaestio/contracts';
import type { Quaestio } from '@quaestio/runtime';
import { engineFault } from '@quaestio/storage';
import { counted } from '../commands/terminal.js';
import type { Finding } from './finding.js';

export async function checkStores(quaestio: Quaestio): Promise<Finding[]> {
  const fault = await engineFault();
  if (!fault) return [...(await checkMaterials(quaestio)), ...(await checkForms(quaestio))];
  const detail = `study materials, forms and HTTP keys cannot be used. ${fault}`;
  return [{ name: 'SQLite', state: 'problem', detail }];
}

async function checkMaterials({ materials }: Quaestio): Promise<Finding[]> {
  const name = 'Study materials';
  const { path, exists } = materials.locate();
  if (!exists) {
    return [
      {
        name,
        state: 'off',
        detail: `none yet; quaestio materials add FILE keeps them in ${path}`,
      },
    ];
  }
  try {
    const { count, warnings, pending_embeddings } = await materials.list();
    // Passages that wait for their vectors are one warning, and no fault.
    const faults = warnings.length - (pending_embeddings ? 1 : 0);
    const detail = [`${counted(count, 'document')} in ${path}`, ...warnings].join('. ');
    return [{ name, state: faults > 0 ? 'problem' : 'ok', detail }];
  } catch (error) {
    if (!isStorageError(error)) throw error;
    return [{ name, state: 'problem', detail: error.message }];
  }
}

async function checkForms({ forms }: Quaestio): Promise<Finding[]> {
  const name = 'Forms';
  try {
    const { count } = await forms.list();
    const detail = count > 0 ? counted(count, 'form') : 'none yet; crear_formulario saves one';
    return [{ name, state: count > 0 ? 'ok' : 'off', detail }];
  } catch (error) {
    if (!isStorageError(error)) throw error;
    return [{ name, state: 'problem', detail: error.message }];
  }
}
