import { COMMANDS } from './catalogue.js';

export function helpText(): string {
  const rows = [
    ...Object.values(COMMANDS).flatMap(({ usage, summary, flags = {} }) => [
      [`quaestio ${usage}`, summary],
      ...Object.entries(flags).map(([flag, meaning]) => [`    ${flag}`, meaning]),
    ]),
    ['quaestio --help', 'Show this help.'],
    ['quaestio --version', 'Show the version.'],
  ];
  const width = Math.max(...rows.map(([left = '']) => left.length));
  return [
    'Quaestio solves, verifies and scores exam questions in Portuguese, Spanish and English.',
    '',
    ...rows.map(([left = '', right]) => `  ${left.padEnd(width)}  ${right}`),
    '',
    'Example: quaestio solve "Quanto é 15% de 240?" --option 24 --option 36',
    'Settings are QUAESTIO_ variables, in the environment or in ./.env.',
    'Exit codes: 0 done, 1 something failed, 2 bad usage, input or settings.',
  ].join('\n');
}
