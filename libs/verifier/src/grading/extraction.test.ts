import { gradeAgainstKey } from './grade-against-key.js';
import { gradeAnswer } from './grade-answer.js';
import { gradesAs, NO_MATCH } from './testing/pairs.js';

const { raw } = String;

describe('the answer in a response', () => {
  gradesAs(
    'equivalent',
    raw`
    12 | First 3 + 4 = 7, so $\boxed{12}$ in all.
    12 | \boxed{10}. Wait, I slipped: \boxed{12}
    12 | \boxed{10}⏎Actually, the answer is 12.
    12 | The answer is 10. Hmm, no. The answer is 12.
    12 | The answer is 12, because 3 × 4 = 12 and 2 is left.
    12 | The answer is 12. I checked it 3 times.
    12 | \boxed{12}. The answer is correct.
    12 | **Final answer:** 12
    12 | ## Answer⏎⏎12
    12 | <answer>12</answer>
    12 | 12 (doze)
    12 | The positive root is 12.
    12 | 12⏎⏎Justificativa: são 3 filas de 4
    12 | 3 * 4 = 12⏎#### 12
    12,5 | Somando 10 e 2,5, a resposta é **12,5**.
    12 | Por lo tanto, la respuesta correcta es 12 manzanas.
    12 | Logo, ela comprou 12 maçãs.
    12 | Logo, sobram 12 laranjas no cesto.
    12 | With 3 rows of 4, she has **12** chairs for 2 rooms.
    12 | So the total for 3 days is 12.
    12 | She pays $4 each, so the cost is $12.
    1500 | Portanto, o total é R$ 1.500,00.
    12 | <think>The answer is 10. \boxed{10}</think>12
    12 | maybe 10? \boxed{10}</think>⏎It is 12.
    2, 3 | Logo, x = 2 ou x = 3.
    2, 3 | The roots are $\boxed{3}$ and $\boxed{2}$.
    2, 3 | Answer:⏎- 3⏎- 2
    1/2 | \\boxed{\\frac{1}{2}}
    1/2 | \boxed{\frac{1}{2}
    x**2 + y**2 | The answer is y**2 + x**2.
    Lima | La respuesta es **Lima**.
    Lima | The capital of Peru is **Lima**.
    True | 91 = 7 × 13, so the statement is true.
  `,
  );
  gradesAs(
    NO_MATCH,
    raw`
    12 | The answer is 12 or 13.
    13 | The answer is 12 or 13.
    13 | A resposta é 12 ou 13.
    13 | Puede ser 12, quizás 13.
    12 | The answer is 12. Or maybe 13.
    12 | The answer is 12, but it might be 13.
    12 | The answer is 12 (or 13).
    12 | \boxed{12} or 13
    13 | \boxed{12} or \boxed{13}
    13 | It is between 12 and 13.
    12 | The answer is not 12.
    12 | A resposta não é 12.
    12 | It is at least 12.
    12 | It is less than 12.
    12 | It is the square root of 12.
    12 | It is -12.
    12 | It is minus 12.
    12 | It is 3/12.
    12 | It is 12 thousand.
    12 | 12 is wrong.
    12 | The answer is 12. Wait, it is 13.
    12 | \boxed{12}⏎The answer is 13.
    12 | <think>The answer is 12.
    12 | See item B12
    12 m | It is $\boxed{12}$ cm.
    2 | She earns 18 dollars in 2 days.
    Lima | It is not **Lima**.
    Lima | **Lima** is a large city, but the capital is Quito.
    True | The statement is not true.
  `,
  );
  test('the extracted answer and the reason come back', () => {
    expect(
      gradeAnswer({ expected_answer: '2/3', proposed_answer: 'Logo, a resposta é 0,667.' }),
    ).toEqual({
      verdict: 'equivalent',
      extracted_answer: '0,667',
      reason: 'The answer is the key rounded to 3 significant digits.',
    });
  });
  test('an escape that JSON swallowed is put back', () => {
    const proposed_answer = '\boxed{\frac{1}{2} \times 4}';
    expect(gradeAnswer({ expected_answer: '2', proposed_answer }).verdict).toBe('equivalent');
  });
});

describe('option letters', () => {
  gradesAs(
    'equivalent',
    raw`
    C | (c)
    C | **C**
    C | C. 12
    C | c) 12
    C | letra C
    C | Alternativa C.
    C | La respuesta es la opción C.
    C | A resposta correta é a letra C, pois 3 × 4 = 12.
    C | \boxed{\text{(C) } 12}
    C | A is too small and B is odd. So option C fits.
    C | The answer is C. It follows from the second law.
    E | A resposta é E
    (C) 12 | 12
    A, C | C e A
    A, C, E | A, C e E
    A, C | (a) and (c)
    b | -3 | Which is smallest? (a) 2 (b) -3 (c) 0
    -3 | b | Which is smallest? (a) 2 (b) -3 (c) 0
  `,
  );
  gradesAs('different', `C | B ⏎\n A, C | A \n A | A, C`);
  gradesAs(
    NO_MATCH,
    raw`
    C | Answer: Carbon
    A | A dog barks.
    A | The answer is a prime.
    A | A resposta é a metade.
    C | B or C
    C | (C) or (D)
    A, C | A ou C
    C | Not C
    C | Option C is wrong.
    C | C, maybe D
    C | A) 1 B) 2 C) 3
    A | A) 1⏎B) 2⏎C) 3
    C | A) 1⏎B) 2⏎C) 3
  `,
  );

  describe('with the options', () => {
    const options = ['8', '10', '12', '1/2'];
    gradesAs(
      'equivalent',
      `C | 12 \n 12 | C \n D | 0,5 \n C | C. 12 \n C | So there are 12 in all.`,
      { options },
    );
    gradesAs('different', `C | 10 \n C | 11 \n 12 | B`, { options });
    gradesAs('undecided', `C | C. 10 \n C | C. 11`, { options });
    gradesAs('different', `A | AB \n A | B`, { options: ['B', 'A', 'AB', 'O'] });
  });

  test('a key given as an index means that option, whatever its text', () => {
    const question = { question: 'Which?', options: ['b', 'a'], expected_option_index: 0 };
    expect(gradeAgainstKey(question, { answer: 'b' }).verdict).toBe('equivalent');
    expect(gradeAgainstKey(question, { answer: 'a' }).verdict).toBe('different');
  });
});

describe('bad input', () => {
  const MEGABYTE = 1_000_000;
  const fillers = [
    '9',
    '(',
    '{',
    '$',
    '$1 ',
    '\\',
    '*',
    '**a ',
    ' ',
    '\n',
    '1,',
    '1+',
    'é',
    'a ',
    '\\boxed{',
    'answer is ',
    '<think>',
    '±1',
  ];
  test.each([
    ['a tower of powers', '7^7^7^7'],
    ['a huge factorial', '(10^9)!'],
    ['a huge expansion', '(a+b+c+d)^{500}'],
    ['broken LaTeX', raw`\frac{1}{\sqrt{`],
    ['many signs', '±1'.repeat(60)],
    ['nothing', ''],
    ...fillers.flatMap((filler) =>
      [900, 9000, MEGABYTE].map((size) => [
        `${size} of ${JSON.stringify(filler)}`,
        filler.repeat(size / filler.length),
      ]),
    ),
  ])('%s gets a verdict and a reason, on either side', (_, text) => {
    for (const [expected_answer, proposed_answer] of [
      ['5', text],
      ['C', text],
      [text, '5'],
    ]) {
      const { verdict, reason } = gradeAnswer({ expected_answer, proposed_answer });
      expect(verdict).not.toBe('equivalent');
      expect(reason).toMatch(/\w+ \w+/);
    }
  });

  test('the answer is found after a megabyte of working', () => {
    const proposed_answer = `${'So 2 + 2 = 4. '.repeat(80_000)}The total is 5.`;
    expect(gradeAnswer({ expected_answer: '5', proposed_answer }).verdict).toBe('equivalent');
  });
});
