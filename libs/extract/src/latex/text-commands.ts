import { namesIn } from './tokens.js';

const each = (value: string, ...rows: string[]) =>
  namesIn(...rows).map((name): [string, string] => [`\\${name}`, value]);

/**
 * Commands that print nothing of their own, with the arguments to pass over: `s` is a star, `o` an
 * option and `m` a group. A group that is left, as `\textbf` has, is read as text.
 */
export const SILENT = new Map([
  ...each(
    '',
    'textbf textit textrm textsf texttt textsc textsl textup textmd textnormal emph text uline',
    'bf it rm sf tt sc sl em bfseries itshape rmfamily sffamily ttfamily scshape slshape upshape',
    'mdseries normalfont selectfont boldmath unboldmath mbox hbox fbox ovalbox shadowbox',
    'tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge displaystyle',
    'centering raggedright raggedleft noindent indent relax protect leavevmode null strut xspace',
    'ignorespaces unskip sloppy frenchspacing nobreak allowbreak samepage hline toprule midrule',
    'bottomrule raggedcolumns flushcolumns onecolumn makeatletter makeatother global long - / @ !',
    'onehalfspacing doublespacing singlespacing arraybackslash begingroup endgroup',
    'printanswers noprintanswers addpoints noaddpoints pointsinmargin nopointsinmargin droppoints',
    'pointsinrightmargin pointsdroppedatright bracketedpoints boxedpoints marksnotpoints headrule',
    'footrule runningheadrule firstpageheadrule runningfootrule firstpagefootrule extrawidth',
    'shadedsolutions framedsolutions unframedsolutions droptotalpoints',
  ),
  ...each('o', 'nopagebreak nolinebreak twocolumn'),
  ...each('oo', 'makebox framebox gradetable pointtable'),
  ...each(
    'som',
    'label index colorbox cellcolor rowcolor pagestyle thispagestyle pagenumbering',
    'vphantom cline linespread selectlanguage foreignlanguage fontfamily enlargethispage needspace',
    'scalebox href usepackage documentclass geometry newgeometry graphicspath author date',
    'lhead chead rhead lfoot cfoot rfoot fancyhead fancyfoot fancyhf markright pointformat qformat',
    'pointname checkboxchar checkedchar CorrectChoiceEmphasis SolutionEmphasis theoremstyle',
    'newlength setstretch hypersetup extraheadheight extrafootheight hqword hpword hsword htword',
  ),
  ...each('moo', 'raisebox'),
  ...each('ooom', 'parbox'),
  ...each(
    'smm',
    'setlength addtolength fontsize multicolumn multirow resizebox fcolorbox pointpoints markboth',
  ),
  ...each('mmm', 'header footer firstpageheader runningheader firstpagefooter runningfooter'),
  ...each('mmm', 'definecolor addcontentsline'),
]);

/** Commands that end a line, with the arguments to pass over. */
export const BREAKS = new Map([
  ...each('so', '\\ tabularnewline'),
  ...each('', 'newline smallskip medskip bigskip vfill newpage clearpage columnbreak hrule break'),
  ...each('o', 'linebreak pagebreak'),
  ...each('sm', 'vspace fillwithlines fillwithdottedlines fillwithgrid makeemptybox'),
]);

/** Commands that a length follows, with no braces. */
export const LENGTHS = new Set(
  namesIn('vskip itemsep parskip parindent columnsep columnseprule tabcolsep baselineskip').map(
    (name) => `\\${name}`,
  ),
);

export const BLANK = '____';

/** Commands that print a fixed text. A tab is a wide gap. */
export const PRINTED = new Map([
  ...each('\t', 'quad qquad hfill hfil'),
  ...each(' ', ', ; : enspace enskip thinspace space nobreakspace'),
  ...each(BLANK, 'hrulefill dotfill'),
  ...each('…', 'ldots dots textellipsis'),
  ...each('', 'today thepage numpages numpoints numquestions'),
  ...namesIn('% $ & # _ { }').map((sign) => [`\\${sign}`, sign] as const),
  ...namesIn(
    'euro€ EUR€ texteuro€ pounds£ textsterling£ textdollar$ textdegree° degree° textordmasculineº',
    'textordfeminineª texttimes× textdiv÷ textminus− textpm± textonehalf½ half½ textbullet•',
    'textquestiondown¿ textexclamdown¡ textless< textgreater> textendash– textemdash— textbar|',
    'guillemotleft« guillemotright» S§ ssß',
  ).map((entry) => [`\\${entry.slice(0, -1)}`, entry.slice(-1)] as const),
  ['\\ ', ' '],
  ['~', ' '],
  ['\\i', 'i'],
]);

export const ACCENTS = new Map([
  ["\\'", '\u0301'],
  ['\\`', '\u0300'],
  ['\\^', '\u0302'],
  ['\\~', '\u0303'],
  ['\\"', '\u0308'],
  ['\\c', '\u0327'],
]);

/** Environments that only place their text, with the arguments to pass over. */
export const PLACING = new Map([
  ...namesIn(
    'center flushleft flushright quote quotation small footnotesize large Large samepage',
    'framed shaded sloppypar coverpages titlepage',
  ).map((name) => [name, ''] as const),
  ...namesIn('table figure tcolorbox mdframed').map((name) => [name, 'o'] as const),
  ['multicols', 'm'],
  ['spacing', 'm'],
  ['adjustwidth', 'mm'],
  ['minipage', 'ooom'],
  ['wrapfigure', 'omom'],
]);

export const TABLES = new Map([
  ['tabular', 'om'],
  ['longtable', 'om'],
  ['tabular*', 'mom'],
  ['tabularx', 'mom'],
]);

export const PICTURES = new Set(namesIn('tikzpicture pspicture picture circuitikz asy'));

export const SOLUTIONS =
  /^(?:solution(?:or[a-z]+|box)?|sol|solucion|solucao|answer|respuesta|resposta)$/;
