import { namesIn } from './tokens.js';

const commands = (...rows: string[]) => new Set(namesIn(...rows).map((name) => `\\${name}`));

/** Commands whose meaning in a formula is fixed. They are passed on as they are written. */
export const MATH_COMMANDS = commands(
  'alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi',
  'pi varpi rho varrho sigma varsigma tau upsilon phi varphi chi psi omega',
  'Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega',
  'frac dfrac tfrac cfrac binom dbinom tbinom sqrt over choose left right middle begin end',
  'sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh coth log ln lg exp',
  'sen tg cotg cosec arcsen arctg senh tgh operatorname lim limsup liminf max min sup inf',
  'det gcd deg dim ker arg mod bmod pmod Re Im Pr sum prod int iint iiint oint partial nabla',
  'cdot times div pm mp ast star circ bullet oplus otimes setminus cup cap bigcup bigcap',
  'wedge vee land lor neg lnot le leq leqslant ge geq geqslant ne neq lt gt ll gg not',
  'approx sim simeq cong equiv propto in notin ni subset subseteq supset supseteq subsetneq',
  'mid nmid parallel perp angle measuredangle triangle square Box degree prime infty',
  'emptyset varnothing forall exists nexists therefore ell colon backslash complement',
  'to rightarrow leftarrow Rightarrow Leftarrow leftrightarrow Leftrightarrow mapsto iff implies',
  'longrightarrow Longrightarrow Longleftrightarrow longmapsto',
  'ldots cdots dots dotsc dotsb vdots ddots langle rangle lfloor rfloor lceil rceil',
  'vert Vert lvert rvert lVert rVert lbrace rbrace lbrack rbrack hline',
  'overline underline bar hat widehat tilde widetilde vec overrightarrow dot ddot',
  'overset underset stackrel overbrace underbrace substack boxed',
  'text mathrm mathbf mathit mathbb mathcal mathscr mathfrak mathsf boldsymbol',
  '{ } | \\ % $ # & _ , ; quad',
);

/** What only sets the size or the spacing, with the arguments that it takes. */
export const MATH_LAYOUT = new Map([
  ...[
    ...commands(
      'displaystyle textstyle scriptstyle limits nolimits hfill nonumber notag ! par relax strut',
      'mathstrut big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr Biggl Biggr allowbreak',
      'rm bf it small large Large normalsize footnotesize xspace protect ensuremath mathord mathop',
    ),
  ].map((name) => [name, ''] as const),
  ...[...commands('label phantom vphantom vspace')].map((name) => [name, 'som'] as const),
]);

/** Other spellings of a known command. */
export const MATH_SYNONYMS = new Map(
  Object.entries({
    '\\mbox': '\\text',
    '\\hbox': '\\text',
    '\\textrm': '\\text',
    '\\textnormal': '\\text',
    '\\textit': '\\text',
    '\\textbf': '\\text',
    '\\bm': '\\boldsymbol',
    '\\nicefrac': '\\frac',
    '\\sfrac': '\\frac',
    '\\cr': '\\\\',
    '\\euro': '€',
    '\\ ': ' ',
    '\\:': ' ',
    '\\enspace': ' ',
    '~': ' ',
  }),
);

export const MATH_ENVIRONMENTS = new Set(
  namesIn(
    'aligned alignedat gathered split cases dcases rcases array',
    'matrix pmatrix bmatrix Bmatrix vmatrix Vmatrix smallmatrix',
  ),
);

/** An environment that displays a formula, and the one that holds its rows inside a formula. */
export const DISPLAYS = new Map(
  Object.entries({
    math: '',
    displaymath: '',
    equation: '',
    multline: '',
    align: 'aligned',
    flalign: 'aligned',
    eqnarray: 'aligned',
    gather: 'gathered',
  }),
);
