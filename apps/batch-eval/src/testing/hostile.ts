export const MARKUP = '</script><img src=x onerror="document.title=1"><!-- ]]> & "quoted"';

const rows = [
  ['=1+1', MARKUP, '@SUM(1)', '<b>bold</b>'],
  [
    'escape',
    'Colours \x1b[2J\x07 and a | pipe;=2+2 [link](https://example.com)',
    '-4',
    '__proto__',
  ],
  ['plain', 'Quanto é a \u202Eação?', '3', 'plain'],
];

/** Questions whose text would break out of a page, a table or a terminal, and answers to them. */
export const HOSTILE_FILES = {
  'set.json': JSON.stringify(
    rows.map(([id, question, key, category]) => ({ id, question, key, category })),
  ),
  'given.json': JSON.stringify([
    { id: '=1+1', response: MARKUP, confidence: 0.9 },
    { id: 'escape', response: '+5', confidence: 0.3 },
    { id: 'plain', response: '3', confidence: 0.7 },
  ]),
};
