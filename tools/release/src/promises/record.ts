import { record, SURFACES } from './surfaces.js';

for (const surface of SURFACES) await record(surface);
