import { gradeAnswer } from './grade-answer.js';
import { gradesAs, NO_MATCH } from './testing/pairs.js';

const { raw } = String;

describe('numbers', () => {
  gradesAs(
    'equivalent',
    raw`
    1234.56 | 1.234,56
    1,234.5 | 1 234,5
    2500 | 2,500
    2500 | 2.500 | Quantos metros há em 2,5 km?
    1,125 | 1.125 | Quanto é 9 dividido por 8?
    1,125 | 9/8 | ¿Cuánto es 9 entre 8?
    1.125 | 9/8 | Quanto é 9 dividido por 8?
    R$ 1.500,00 | 1500
    R$ 1.500 | 1500 reais
    7/2 | 3 1/2
    -7/2 | -3\frac{1}{2}
    0,75 | ¾
    1/3 | 0.\overline{3}
    35% | 0.35
    35% | 35 por cento
    35 | 35 %
    \$12.50 | 12.5 dollars
    12,5 € | 12.50 euros
    0.00042 | 4.2 \times 10^{-4}
    4.2e-4 | 4,2 x 10^-4
    2500000 | 2,5 milhões
    3000 | 3 mil
    7 | siete
    -4 | −4
    -4 | menos 4
    3 | 3rd
    3:4 | 0.75
    2:3:5 | 4 : 6 : 10
    11 - 10*I | -10i + 11
    \sqrt{3+2\sqrt{2}} | 1+\sqrt{2}
    \infty | +∞
  `,
  );
  gradesAs(
    'different',
    raw`
    3 | -3
    0 | 1e-400
    10^{-50} | 10^{-51}
    1000000 | 1000001
    2^{200} | 2^{200}+1
    1.5 | 15
    5% | 0.05%
    1:2:3 | 1:3:2
    \infty | -\infty
    3 | 3 million
    4 | 4\sqrt{7}
    4 | 4!
  `,
  );
  gradesAs(
    NO_MATCH,
    raw`
    1,125 | 1.125 | What is 9 times 125?
    1.000 | 1 | Quantos gramas há em um quilo?
    1,000 | 1
    1,5 | 5,1
    1,5 | 5,1 | Qual é a metade de 3?
    (1,2) | 1.2
    1939-1945 | 1940-1946
    1/2/2020 | 2/4/2020
    0.25 | 0.25%
    4 | 4 squared
    4 | It is the sine of 4.
    4 | Ratio 3:4
    4 | 4 or more
    4 | 4 \unknown{2}
    2 | 2 thirds
    2 | 2 xy
    2 | 2t
    2 | $2 m$
    2 | \boxed{2 h}
    5 | 5 menos algo
    1/0 | 2/0
  `,
  );
});

describe('rounding', () => {
  gradesAs(
    'equivalent',
    raw`
    \pi | 3.14
    2/3 | 0,667
    2/3 | 66.7%
    1.41 | \sqrt{2}
    8.33 | 25/3
    72.346 | 72.35
    1/3 | 1/3 \approx 0.33
    6.022 \times 10^{23} | 602200000000000000000000
  `,
  );
  gradesAs(
    NO_MATCH,
    raw`
    2/3 | 0.666
    2/3 | 0.7
    \pi | 3
    \pi | 22/7
    12.5 | 12.54
    12.5 | 188/15
    12.54 | 12.5
    0.0001 | 0.000
    2.7183 | 2.718 | Round e to four decimal places.
    2.72 | 2.718281 | Round 2.718281 to two decimal places.
  `,
  );
  test('a tolerance is relative, and takes the place of rounding', () => {
    const verdict = (proposed_answer, tolerance) =>
      gradeAnswer({ expected_answer: '200/3 m', proposed_answer, tolerance }).verdict;
    expect(verdict('66 m', 0.01)).toBe('equivalent');
    expect(verdict('6600 cm', 0.01)).toBe('equivalent');
    expect(verdict('65.9', 0.01)).toBe('different');
    expect(verdict('66.67', 0)).toBe('different');
  });
});

describe('units, angles, times and bases', () => {
  gradesAs(
    'equivalent',
    raw`
    36 | 36 cm^2
    36 cm² | 36 centímetros quadrados
    36 \text{ cm}^2 | 36 square centimeters
    2,5 km | 2500 m
    200 cm | 2m
    72 km/h | 20 m/s
    72 km/h | 72 kilómetros por hora
    90 min | 1,5 hora
    90 min | 1 hour 30 minutes
    1 L | 1000 cm^3
    3 kN | 3000 N
    9.8 | 9.8\,\mathrm{m/s^2}
    12 | 12 maçãs
    2*m | 2 m
    60° | \pi/3
    60 graus | pi/3 rad
    25 °C | 25
    5:14 PM | 17:14
    17h14 | 5:14 p.m.
    5:14 PM | They arrive at 5:14 PM.
    1011_2 | 11
    0xFF | 255
    24ae0 | 24AE0_{16} | In base 16, what is 24adf + 1?
    101_2 | 101 | Escreva 5 na base 2.
  `,
  );
  gradesAs(
    NO_MATCH,
    raw`
    5 m | 5 cm
    5 m | 5 kg
    5 cm^2 | 5 cm
    5 mW | 5 MW
    R$ 5 | US$ 5
    5 apples | 5 oranges
    5 | 5 cents short of it
    25 °C | 25 °F
    60° | 60 rad
    5:14 PM | 5:14 AM
    3:20 | 6:40
    2ab | 2ba | In base 16, what is 2aa + 1?
    101_2 | 5 | Write 5 in base 2.
    101_2 | 101_3
  `,
  );
});

describe('algebra', () => {
  gradesAs(
    'equivalent',
    raw`
    x**2 - 2*x - 15 | (x-5)(x+3)
    8*sqrt(2) | \sqrt{128}
    y**(-2/11) | 1/y^(2/11)
    \frac{x^3}{3} + C | x^3/3 + K
    x**3/3 | x^3/3 + C | Find the integral of x^2.
    2\sin x\cos x | sen(2x)
    \log x + 1 | 1 + \log(x)
    \binom{n}{2} | n(n-1)/2
    y = 2x + 1 | 4x - 2y + 2 = 0
    y = 2x + 1 | f(x) = 1 + 2x
    x^2 + y^2 = 4 | y^2 = 4 - x^2
    x + y < 2 | 2 - y > x
    g(t) = t^2 | g(u) = u^2
    3 | X = 3
    x*y | xy
    i**(-3/7) | 1/i^(3/7)
    \arcsin\frac{3}{5} | \arccos\frac{4}{5}
    \arcsin\sqrt{1/3} | \arccos\sqrt{2/3}
    x = k\pi, k \in \mathbb{Z} | x = kπ
    f(x) = 3x | f(x) = 3x para todo x real
    c < a < b | c, a, b
    4 | 2 + 2 = 4
  `,
  );
  gradesAs(
    NO_MATCH,
    raw`
    x | \sqrt{x^2}
    3 - x | \sqrt{(x-3)^2}
    R - r | r - R
    f(n) = n | f(n) = n for all even n
    k\pi, k \in \mathbb{Z} | k\pi, k \in \mathbb{N}
    c < a < b | a, b, c
    x = 3 | y = 3
    x = 3 | 2x = 6 | Solve 2x = 6.
    x + y < 2 | x + y > 2
    x + y = 2 | 2
    \log x | \ln x
    n! | (n+1)!
    \lfloor n/2 \rfloor | \lceil n/2 \rceil
    x^2 + C | x^2 + x + C
    x^3/3 + C | x^3/3
  `,
  );
});

describe('sets, lists and matrices', () => {
  gradesAs(
    'equivalent',
    raw`
    x < 1 or x > 3 | (-\infty, 1) \cup (3, \infty)
    x < 1 ou x > 3 | ]-∞, 1[ U ]3, +∞[
    x < 1 o x > 3 | \mathbb{R} \setminus [1, 3]
    S = \{x \in \mathbb{R} \mid 1 < x \le 4\} | x > 1 e x <= 4
    x \ne 2 | (-oo, 2) U (2, oo)
    [0, 2] | [0,1] \cup [1,2]
    [1,5; 2,5] | 1.5 <= x <= 2.5
    (a, b] \cup (c, d) | (c,d) \cup (a,b]
    \mathbb{R} | todos os números reais
    \emptyset | no tiene solución
    2, 3 | x = 3 or x = 2
    S = {2, 3} | x = 3 ou x = 2
    x_1 = 2, x_2 = 3 | x_1 = 3 y x_2 = 2
    x' = 2 e x'' = 3 | 3, 2
    -2, 2 | x = ±2
    \frac{1 \pm \sqrt5}{2} | (1-sqrt(5))/2, (1+sqrt(5))/2
    1,5; 2,5 | 2.5, 1.5
    (7, 3) | y = 3, x = 7
    x = 7, y = 3 | y = 3 e x = 7
    (x, y) = (7, 3) | x = 7, y = 3
    7, 3 | x = 7, y = 3
    [[1, 2], [3, 4]] | \begin{bmatrix} 1 & 2 \\ 3 & 4 \end{bmatrix}
    -5, 1/2, 3 | -5, 0.5, 3 | Sort 3, -5, 1/2.
    -5, 1/2, 3 | -5 < 1/2 < 3 | Sort 3, -5, 1/2.
  `,
  );
  gradesAs(
    NO_MATCH,
    raw`
    [1, 2] | (1, 2)
    x < 2 | x <= 2
    x < 1 or x > 3 | 1 < x < 3
    x < 1 or x > 3 | x < 1 and x > 3
    (1, 2) | (2, 1)
    (1, 2) | {1, 2}
    2, 3 | 2
    2, 3 | 2, 3, 4
    2, 2, 3 | 2, 3, 3
    ±2 | 2
    (1, 1), (-1, -1), (1, -1), (-1, 1) | (1, 1), (-1, -1)
    x = 7, y = 3 | x = 3, y = 7
    x = 7, y = 3 | 3, 7
    x = 7, y = 3 | x = 7 or y = 3
    max: 7, min: 3 | max: 3, min: 7
    [[1, 2], [3, 4]] | [[1, 3], [2, 4]]
    -5, 1/2, 3 | 3, 1/2, -5 | Ordene 3, -5, 1/2.
  `,
  );
});

describe('words', () => {
  gradesAs(
    'equivalent',
    raw`
    True | Verdadeiro
    Falso | false.
    Sí | yes
    V | Verdadero
    False | No, 91 is not prime.
    Não | Não.
    São Paulo | sao paulo!
    mitocôndria | A resposta é a mitocôndria.
    C++ | c++
    I, II e IV | IV, I e II
  `,
  );
  gradesAs('different', `True | Falso`);
  gradesAs(
    'undecided',
    raw`
    Paris | Lyon
    dog | god
    C | C++
    C# | C++
    año | ano
    TCP/IP | UDP/IP
    True | True or false
    Paris | not Paris
  `,
  );
});

describe('strict mode', () => {
  const strict = { mode: 'strict' };
  gradesAs(
    'equivalent',
    raw`
    1/2 | 0.5
    2 km | 2000 m
    x^2 - 1 | (x-1)(x+1)
    x > 2 | (2, \infty)
    Co | Co
  `,
    strict,
  );
  gradesAs(
    NO_MATCH,
    raw`
    \pi | 3.14159
    Co | CO
    2x | 2X
    5 cm | 5
    25% | 25
    4 | 2 + 2
    4 | I counted to 4
    1.5 | 1.500 | ¿Cuánto es la mitad de 3?
    x/2 | 1/2x
  `,
    strict,
  );
  gradesAs('different', `3/4 | 6/8`, { ...strict, form: 'simplest' });
  gradesAs('equivalent', `6/8 | 3/4`, { ...strict, form: 'simplest' });
});

describe('notation from other schools', () => {
  gradesAs(
    'equivalent',
    raw`
    \lg 5 | \log_{10} 5
    C_{10}^{3} | 120
    0.\dot{3} | 1/3
    0.\dot{1}2\dot{3} | 41/333
    \vec{a} + 2\vec{b} | 2\overrightarrow{b} + \overrightarrow{a}
    45^{\circ} 30' | 45.5°
    \angle A = 60^\circ | \frac{\pi}{3}
    k\pi + 1, k \in \mathbb{Z} | 1 + n\pi (n \in Z)
    e^{i\pi/2} | i
    -1 < m < 3 | abs(m - 1) < 2
    x \le -2 \text{ or } x \ge 2 | abs(x) \ge 2
    `,
  );
  gradesAs(
    NO_MATCH,
    raw`
    45^{\circ} 30' | 45.3°
    k\pi, k \in \mathbb{Z} | k\pi, k \in \mathbb{N}
    -2 < m < 2 | abs(m) \le 2
    `,
  );
});

describe('the ways that precalculus keys are written', () => {
  gradesAs(
    'equivalent',
    raw`
    f^{-1}(x)=\frac{x+1}{2} | x/2 + 1/2
    B^{-1}=\begin{bmatrix}3 & 7 \\ 5 & 12\end{bmatrix} | [[3, 7], [5, 12]]
    \begin{array}{l}f(0)=8; & f(1)=5\end{array} | 8; 5
    f(g(x))=\frac{1}{\frac{2}{x}}=\frac{x}{2} | x/2
    [x=1, y=2] | x = 1, y = 2
    El dominio es $(-∞,∞).$ El rango es $[2,∞).$ | dominio = (-∞, ∞), rango = [2, ∞)
    The common difference is 7 | 7
    Todos los reales $x≠-1, 1$ | (-∞, -1) ∪ (-1, 1) ∪ (1, ∞)
    \frac{1}{2}\begin{bmatrix}1 & 2 \\ 4 & 6\end{bmatrix} | [[1/2, 1], [2, 3]]
    Domain: (-∞,∞); range: [2,∞) | range = [2, ∞), domain = (-∞, ∞)
    Domain: (-∞,∞); range: [2,∞) | (-∞, ∞); [2, ∞)
    y=c_{1} e^{x}+c_{2} e^{-2x} | y = c_1*e^(-2*x) + c_2*e^x
  `,
  );
  gradesAs(
    NO_MATCH,
    raw`
    f^{-1}(x)=\frac{x+1}{2} | 2*x - 1
    f^{-1}(x)=\frac{x+1}{2} | f(x) = x/2 + 1/2
    [x=1, y=2] | x = 2, y = 1
    El dominio es $(-∞,∞).$ El rango es $[2,∞).$ | rango = (-∞, ∞), dominio = [2, ∞)
    The common difference is 7 | The common ratio is 7
    Todos los reales $x≠-1, 1$ | (-∞, 1) ∪ (1, ∞)
    \frac{1}{2}\begin{bmatrix}1 & 2 \\ 4 & 6\end{bmatrix} | [[1, 2], [4, 6]]
    Domain: (-∞,∞); range: [2,∞) | domain = (-∞, ∞), range = [3, ∞)
    Domain: (-∞,∞); range: [2,∞) | domain = [2, ∞), range = (-∞, ∞)
    Domain: (-∞,∞); range: [2,∞) | [2, ∞); (-∞, ∞)
    Domain: (-∞,∞); range: [2,∞) | (-∞, ∞)
    y=c_{1} e^{x}+c_{2} e^{-2x} | y = c_1*e^(2*x) + c_2*e^x
    y=c_{1} e^{x}+c_{2} e^{-2x} | y = c_1*e^(-2*x) + c_1*e^x
  `,
  );
});
