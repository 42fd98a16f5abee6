import { prove } from './prove.js';

const reasonFor = (question) => prove({ question }).reason;

describe('evidence', () => {
  it("shows the reading, the steps and the checks in the question's language", () => {
    const { evidence, explanation, language, method } = prove({ question: 'Quanto é 15% de 240?' });
    expect({ language, method }).toEqual({ language: 'pt', method: 'deterministic_math' });
    expect(evidence.reading).toEqual(['Pede-se: 15% × 240']);
    expect(evidence.steps).toEqual([
      'Escreva a porcentagem como número: 15% × 240 = 0,15 × 240',
      'Multiplique: 0,15 × 240 = 36',
    ]);
    expect(evidence.checks[0]).toContain('cálculo numérico');
    expect(explanation).toContain('Resposta: 36');
  });

  it('explains bare notation in the language asked for, which changes no result', () => {
    const inPortuguese = (question) => prove({ question }, { explainIn: 'pt' });
    expect(inPortuguese('x^2 - 4 = 0').evidence.reading).toEqual([
      'Dado: x² - 4 = 0',
      'Pede-se: x',
    ]);
    expect(inPortuguese('What is 2 + 2?').language).toBe('en');
    for (const question of ['1.500 + 1', '1,500 + 1', '0.5 + 0.25', '2,5 * 2', '1/0']) {
      const { kind, answer } = prove({ question });
      expect([inPortuguese(question).kind, inPortuguese(question).answer]).toEqual([kind, answer]);
    }
  });

  it('gives the derivation as a tree, whose steps hold those that they rest on', () => {
    const { answer, evidence } = prove({ question: 'Find the sum of the divisors of 6.' });
    const [sum] = evidence.derivation;
    expect(sum).toMatchObject({ rule: 'sum', after: '1 + 2 + 3 + 6' });
    expect(sum.substeps).toMatchObject([{ rule: 'divisors', after: '{1, 2, 3, 6}' }]);
    expect(evidence.derivation.at(-1)).toMatchObject({ before: sum.after, after: answer });
  });

  it('says back all that was asked of the answer', () => {
    const { evidence } = prove({
      question: 'Solve x^2 = 5 over the reals, to two decimal places.',
    });
    expect(evidence.reading).toEqual(['Given: x² = 5', 'Asked: x, to the nearest 0.01, in ℝ']);
  });

  it('names a root that squaring brought in', () => {
    const { answer, evidence } = prove({ question: 'Resuelve √(x + 6) = x.' });
    expect(answer).toBe('3');
    expect(evidence.steps).toContain('Comprueba: x = -2 no cumple las condiciones.');
  });
});

describe('abstention', () => {
  it('names the first thing that could not be read', () => {
    expect(reasonFor('What is 3 + 4 in dog years?')).toBe('Could not read "dog years?".');
  });

  it.each([
    ['What is 10 ÷ 5(1 + 1)?', 'division sign'],
    ['¿Cuánto es 3.250 + 1?', 'decimals or thousands'],
    ['What is log 100?', 'base 10 or base e'],
    ['What is cos 60?', 'degrees or radians'],
    ['Solve x^2 = -4.', 'real or complex'],
    ['How many natural numbers are less than 3?', '0 may count'],
  ])('says why %s has two readings', (question, doubt) => {
    expect(reasonFor(question)).toContain(doubt);
  });

  it('proves an ambiguous question when every reading agrees', () => {
    const { answer, evidence } = prove({ question: 'What is log(8)/log(2)?' });
    expect(answer).toBe('3');
    expect(evidence.checks).toContain('All 2 possible readings of the question give this answer.');
  });

  it('never lets an option settle a reading', () => {
    expect(prove({ question: 'What is log 100?', options: ['2', '7'] }).kind).toBe('abstained');
  });

  it.each([{ context: 'Here + means times.' }, { attachments: [{ mime_type: 'image/png' }] }])(
    'does not ignore %j',
    (extra) => {
      expect(prove({ question: 'What is 3 + 4?', ...extra }).kind).toBe('abstained');
    },
  );
});

describe('faulty questions', () => {
  it('gives the computed value when no option holds it', () => {
    const outcome = prove({ question: 'What is 6 × 7?', options: ['41', '43'] });
    expect(outcome).toMatchObject({ kind: 'faulty', fault: 'no_option_matches', answer: '42' });
  });

  it('names the options when two do', () => {
    const outcome = prove({ question: 'What is 2/5?', options: ['0.4', '1', '40%'] });
    expect(outcome).toMatchObject({ kind: 'faulty', fault: 'several_options_match' });
    expect(outcome.warning).toContain('A and C');
  });
});

describe('matching a proposal', () => {
  it.each([
    [
      'What is 3 × 12?',
      {
        '36': 'match',
        '36.0': 'match',
        'thirty-six': 'match',
        'The answer is 36.': 'match',
        'The answer is not 36.': 'unread',
        '35': 'mismatch',
        '3 × 12': 'mismatch',
        '36 or 37': 'mismatch',
        'about 36': 'unread',
      },
    ],
    ['Simplify 10/15.', { '2/3': 'match', '4/6': 'mismatch', '0.67': 'mismatch' }],
    ['What is the area of a circle of radius 1?', { π: 'match', '3.14': 'mismatch' }],
    [
      'Solve x^2 = 9.',
      {
        '±3': 'match',
        'x = 3 or x = -3': 'match',
        '{-3, 3}': 'match',
        '3': 'mismatch',
        'y = ±3': 'unread',
      },
    ],
    ['Convert 2 km to metres.', { '2000': 'match', '2000 m': 'match', '2 km': 'mismatch' }],
    [
      'Quanto é 9 ÷ 8?',
      { '1,125': 'match', '9/8': 'match', '1.125': 'unread', '1,12': 'mismatch' },
    ],
    ['Expand (x + 1)^2.', { '1 + 2x + x²': 'match', '(x + 1)(x + 1)': 'mismatch' }],
  ])('%s', (question, expected) => {
    const { match } = prove({ question });
    expect(Object.fromEntries(Object.keys(expected).map((text) => [text, match(text)]))).toEqual(
      expected,
    );
  });

  it('takes an option by its text, its letter or both', () => {
    const { match } = prove({ question: 'Which is prime?', options: ['9', '11', '15'] });
    expect(['11', 'B', '(b)', 'B) 11'].map(match)).toEqual(Array(4).fill('match'));
    expect(['9', 'C', 'A) 11', '13'].map(match)).toEqual([
      'mismatch',
      'mismatch',
      'unread',
      'unread',
    ]);
  });
});

it('reads a long list within its budget', () => {
  const numbers = Array.from({ length: 999 }, (_, index) => index + 1).join(', ');
  expect(prove({ question: `What is the mean of ${numbers}?` }).answer).toBe('500');
});

describe('bad input', () => {
  const semiprime = (10n ** 49n + 9n) * (10n ** 50n + 151n);
  const chain = Array.from({ length: 2000 }, (_, n) => `Let x_{${n + 1}} = x_{${n}} + x_{${n}}.`);

  it.each([
    ['a tower of powers', 'Compute 8**8**8**8.', 'digits'],
    ['a huge factorial', 'What is 1000000000!?', 'digits'],
    ['deep brackets', `${'('.repeat(10_000)}1${')'.repeat(10_000)}`, 'nested too deeply'],
    ['a 100-digit number to factor', `Factor ${semiprime}.`, 'more work'],
    ['a huge expansion', 'Expand (a + b + c + d + x)^90.', 'more work'],
    ['a huge search', 'How many primes are less than 10^12?', 'more work'],
    ['a long sum', Array(20_000).fill('1').join('+'), 'symbols'],
    ['a long chain of givens', `${chain.join(' ')} Find x_{2000}.`, 'more work'],
    ['nested phrases', `What is ${'the square of '.repeat(3000)}2?`, 'nested too deeply'],
    ['code', 'What is process.exit(1)?', 'Could not read'],
  ])('abstains from %s, and says why', (_, question, reason) => {
    expect(reasonFor(question)).toContain(reason);
  });
});
