import manifest from '../package.json' with { type: 'json' };

export const IDENTITY = { name: 'quaestio', title: 'Quaestio', version: manifest.version };
