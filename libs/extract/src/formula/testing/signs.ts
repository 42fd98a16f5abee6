/** What teachers type, and how pdfTeX's page must be read: `null` where it must be doubted. */
export const SIGNS = [
  [
    String.raw`$2x \geqslant 6$, $x \leqslant 9$, $x \neq 4$`,
    String.raw`$2x \geq 6$, $x \leq 9$, $x \neq 4$`,
  ],
  [
    String.raw`$x \in \mathbb{R}$ y $x \notin \mathbb{Z}$`,
    String.raw`$x \in \mathbb{R}$ y $x \notin \mathbb{Z}$`,
  ],
  [String.raw`Suma $\pmb{25} + \pmb{13}$`, 'Suma $25 +13$'],
  [String.raw`Suma $7 + 1$ \textcolor{white}{$= 8$}`, 'Suma $7 + 1$'],
  [String.raw`Suma \underline{25} y $0.\overline{3}$`, String.raw`Suma 25 y $0.\overline{3}$`],
  [String.raw`Suma $2,5 + 1$ a $1, 2, 3$`, 'Suma $2,5 + 1$ a $1, 2, 3$'],
  [String.raw`$-3 + 2\frac12$`, String.raw`$-3 + 2\frac{1}{2}$`],
  [String.raw`$2^3\sqrt{8} + 2\sqrt[3]{8}$`, String.raw`$2^{3}\sqrt{8} + 2\sqrt[3]{8}$`],
  [String.raw`$\binom{5}{2} + \dbinom{6}{3}$`, String.raw`$\binom{5}{2} + \binom{6}{3}$`],
  [
    String.raw`$\begin{pmatrix}5\\2\end{pmatrix}$`,
    String.raw`$\begin{pmatrix} 5 \\ 2 \end{pmatrix}$`,
  ],
  [
    String.raw`$\left.\begin{array}{rrcr}x&+y&=&6\\&y&=&1\end{array}\right\}$`,
    String.raw`$\begin{cases} x +y = 6 \\ y = 1 \end{cases}$`,
  ],
  [
    String.raw`¿Cuál es el límite de $f'(x)$ y $\vec v$?`,
    String.raw`¿Cuál es el límite de $f'(x)$ y $\vec{v}$?`,
  ],
  [
    String.raw`$3^{{}^1/_4} + \nicefrac{1}{5} + x^2/3$`,
    String.raw`$3^{\frac{1}{4}} + \frac{1}{5} + x^{2}/3$`,
  ],
  [String.raw`Sea $P\left(x\right) = x$`, 'Sea $P (x) = x$'],
  [String.raw`Resuelve $x$ \underline{$>$} 3`, null],
  [String.raw`Reduce $3\cancel{x} + 2$`, null],
  [String.raw`Suma \rlap{\rule[3pt]{11pt}{.4pt}}25 y 13`, null],
  [String.raw`Halla $\mathcal{P}(A)$`, null],
  [String.raw`Halla $3 \stackrel{?}{=} 4$`, null],
  [String.raw`Halla $\left(\begin{array}{c|c}1&2\\4&5\end{array}\right)$`, null],
];

export const SIGNS_PREAMBLE = String.raw`\usepackage{amssymb,cancel,nicefrac,xcolor}`;

/** The formulas that the fixtures hold. */
export const FIXTURE = { seed: 7, count: 24 };
