import { isStorageError } from '@quaestio/contracts';
import type { Quaestio } from '@quaestio/runtime';
import { counted } from '../materials/report.js';
import type { Finding } from './findings.js';

const NAME = 'Study materials';

export async function checkStore({ materials }: Quaestio): Promise<Finding[]> {
  const { path, exists } = materials.locate();
  if (!exists) {
    return [
      {
        name: NAME,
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
    return [{ name: NAME, state: faults > 0 ? 'problem' : 'ok', detail }];
  } catch (error) {
    if (!isStorageError(error)) throw error;
    return [{ name: NAME, state: 'problem', detail: error.message }];
  }
}
