import { failsOnlyIn, gradesAs, NO_MATCH } from './testing/pairs.js';

const { raw } = String;

describe('an answer that is taken back, bounded or worked on', () => {
  gradesAs(
    NO_MATCH,
    raw`
    12 | The answer is 12. No, 13.
    12 | The answer is 12⏎13
    15 | A resposta é 15. Ou melhor, 18.
    45 | Respuesta: 45. Eso no es correcto.
    B | The answer is B. Actually C.
    C | Answer: C⏎D
    12 | ~~12~~
    12 | up to 12
    12 | -\boxed{12}
    36 | \boxed{36}\pi
    36 | \frac{\boxed{36}}{2}
    36 | 2^{\boxed{36}}
    36 | at least \boxed{36} | How many melons are there?
    7 | mais de \boxed{7}
    15 | 15 ovos por fileira | Há 3 fileiras com 5 ovos. Quantos ovos há?
    yes | Yes, it is not prime | Is 7 prime?
    no | No, it is prime | Is 9 prime?
    x > 3 | x > 3, x ∈ ℕ
    x = π/4 + kπ | x = π/4 + kπ, k ∈ ℕ
    1, 2, 3 | 1 > 2 > 3 | Sort 2, 1, 3.
    1, 2, 3 | {3, 2, 1} | Sort 2, 1, 3.
  `,
  );
  gradesAs(
    'equivalent',
    raw`
    36 | ~~32~~ 36
    12 | They add up to 12.
    5 | She needs at least \boxed{5} buses. | How many buses does she need?
    5 | 5 eggs per row | There are 15 eggs in 3 rows. How many eggs are in each row?
  `,
  );
});

describe('the unit of a bare key', () => {
  failsOnlyIn(
    'unit',
    raw`
    24 | 24 cm | Find the area of a rectangle 4 cm by 6 cm.
    125 | 125 cm² | Calcula el volumen de un cubo de 5 cm de arista.
    77 | 77 °C | Convert 25 °C to Fahrenheit.
    40° | 40 °C | Quanto mede o ângulo x?
    150 | 2 h 30 min | Convert 2.5 hours to minutes.
  `,
  );
  gradesAs(
    NO_MATCH,
    raw`
    20 °C | 20 rad
    4 | 4 days | A train goes 240 km at 60 km/h. How long does it take?
    18 | €18 | A shirt costs $24 and is 25% off. What is the sale price?
    18 | 18% | A shirt costs $24 and is 25% off. What is the sale price?
    18 | 18 cents | A shirt costs $24 and is 25% off. What is the sale price?
    $4.50 | 4.50 cents
  `,
  );
  gradesAs(
    'equivalent',
    raw`
    20 | 20 m | Qual é o perímetro de um quadrado de lado 5 m?
    4 | 4 hours | A train goes 240 km at 60 km/h. How long does it take?
    77 | 77℉ | Convert 25 °C to Fahrenheit.
    $4.50 | 450 cents
    $4.05 | 4 dollars and 5 cents
    -5 °C | 5 °C bajo cero
    24 cm² | 24 cm2
  `,
  );
});

describe('work that is left undone', () => {
  failsOnlyIn(
    'form',
    raw`
    56 | 50 + 6 | What is 7 × 8?
    5/6 | 3/6 + 2/6 | Calcula 1/2 + 1/3
    x = 4 | x = 8/2 | Solve 2x + 3 = 11.
    5√2 | 7.071 | Simplify √50.
    45000 | 4.5e4 | Write 4.5 × 10^4 in decimal notation.
  `,
  );
});

describe('steps, checks and other ways to write an answer', () => {
  gradesAs(
    'equivalent',
    raw`
    x = 4 | 2x = 8 ⇒ x = 4 | Solve 2x + 3 = 11.
    x = 4 | 2x = 8⏎x = 4 | Solve 2x + 3 = 11.
    x > 3 | 2x > 6, logo x > 3 | Resolva 2x - 1 > 5.
    x = 4 | x = 4⏎Check: 2(4) + 3 = 11 ✓
    x = 4 | S = {4}
    x > 3 | x is greater than 3
    x ≠ 2 | todos los reales excepto 2
    3.14 | 3.14 (2 d.p.)
    2 1/3 | 2 and 1/3 | Write 7/3 as a mixed number.
    8 | R/ 8
    12 | {"answer": 12}
    15 | A caixa tem quinze ovos.
    36 | He packs 36 melons. | How many melons does he pack?
    A = πr² = 9π | 9π
    3x^2 | dy/dx = 3x²
    -1 | %e^(%i*%pi)
    [[1,2],[3,4]] | matrix([1,2],[3,4])
    log(20) | log(4) + log(5)
  `,
  );
  gradesAs(
    NO_MATCH,
    raw`
    x = 5 | x = 3⏎x = 5
    x = 5 | x = 2 or 3x = 15 ⇒ x = 5
    x = 5 | x = 5 ⇒ x = 3
    36 | 32⏎Check: 4 × 9 = 36
    36 | He has one hundred thirty-six melons.
    log(10) | 1
    A(3, -2) | B(3, -2)
  `,
  );
});
