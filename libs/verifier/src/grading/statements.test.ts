import { gradesAs, NO_MATCH } from './testing/pairs.js';

const { raw } = String;

describe('keys that show their working, and statements with the same solutions', () => {
  gradesAs(
    'equivalent',
    raw`
    3x+6 | 3(x+2) = 3x + 6
    -9 \leqslant x \leqslant 0:[-9,0] | [-9, 0]
    x \neq -1, 4 | (-∞, -1) ∪ (-1, 4) ∪ (4, ∞)
    \sqrt{27} \in \R | sqrt(27) ∈ ℝ
    \sqrt{-144} \notin \R | sqrt(-144) ∉ ℝ
    {\log _3}27 = {\log _3}{3^3} = 3 | 3
    =\frac{x^2+1}{x}\cdot\frac{x}{x+1}=\frac{x^2+1}{x+1} | (x^2 + 1)/(x + 1)
    g∘g(x)=9x+20 | 9*x + 20
    2'5\cdot 10^{-3} | 2.5*10^(-3)
    u+v=〈−5,5〉,u-v=〈−1,3〉 | (-5, 5); (-1, 3) | Calcula u+v y u-v.
    z+w=5-i, z w=62+5 i | 5 - i; 62 + 5*i | Compute $z+w$ and $z w$.
    x^2 = 4 | x = ±2
    x = 1 or x = 4 | x^2 - 5x + 4 = 0
    x = 3y or x = -3y | abs(x) = abs(3y)
    -3 < x < 3 | x^2 < 9
    x^2 >= 9 | x^4 >= 81
    (x - 1)/(x + 2) > 0 | x < -2 or x > 1
    x < -1 or x > 2 and x < 5 | (x < -1 or x > 2) and x < 5
    y = 2/(x - 1) | x*y - y = 2
    i*z = w | z = -i*w
    e^(2*i*x) | cos(2x) + i*sin(2x)
    (-3)^k | (-1)^k 3^k
    (a - b)^5000 | (b - a)^5000
    b^2 | √b·√b·√(b²)
    $3^22^{-3}$ | 9/8
    c {h}_{n} | c*h_n
    x=1 x=7 | 7, 1
    $A_4^2 \cdot P_3 = 12 \cdot 6 = 72$ | 72
    7 (hens) | 7
    3, -4 | -4, 3 | A number and its square add up to 12. Find the number.
    The numbers are 20 and −45. | -45, 20
    inconsistent, no solution | no solution
    conditional equation; $n=4$ | conditional equation; 4
    3 sq. ft. | 3 ft^2
  `,
  );
  gradesAs(
    NO_MATCH,
    raw`
    \emptyset | \{\emptyset\}
    {} | {{}}
    {1} | {{1}}
    ab | aB
    x^2 + x | X^2 + X
    x = 2 or x = -2 | x^2 = 4 | Solve x^2 = 4
    (-2, 2) | x^2 < 4 | Solve x^2 < 4
    x > 3 | 2x > 6 | Solve 2x > 6
    x = 0 | x^2 = 0
    x < 0 or x > 1 and x < 3 | x < 0 or x > 1 or x < 3
    x | sqrt(x^2)
    (-2)^n | 2^n
    (-1)^n | (-1)^(n^2+n)
    e^(i*x) | cos(x) - i*sin(x)
    x + y = 2 | x + y = 2 = z
    6 | x + y = 6
    x = 2 | 2 = 2
    y | Y
    (a - b)^5001 | (b - a)^5001
    x^2 < 9 | x^2 <= 9
    (x - 1)/(x + 2) >= 0 | (x - 1)(x + 2) >= 0
  `,
  );
});
