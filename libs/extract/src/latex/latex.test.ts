import { createExtractor, parseText, readDataset } from '../index.js';

const tex = String.raw;
const source = (body, preamble = '') =>
  tex`\documentclass{exam}${preamble}
\begin{document}
${body}
\end{document}`;
const read = (body, preamble) => parseText(source(body, preamble)).questions;
const one = (text, preamble) =>
  read(tex`\begin{questions}\question ${text}\end{questions}`, preamble)[0];
const texts = (questions) => questions.map(({ id, question }) => `${id} ${question}`);

const EXAM = tex`\begin{questions}
\question[3] Solve: \begin{multicols}{2}\begin{parts}
  \part[1] $x+1=2$ \begin{solution}$x=1$\end{solution}
  \part \begin{subparts}\subpart $2x=4$ \subpart $3x=9$\end{subparts}
\end{parts}\end{multicols}
\question[2\half] What is $2+2$? \begin{oneparchoices}\choice 3 \CorrectChoice 4\end{oneparchoices}
\begin{comment}\question Hidden?\end{comment}
% \question Hidden too?
\question $2+5=$ \fillin[7]
\end{questions}`;

test('the exam class gives parts, options, points and keys', () => {
  expect(read(EXAM)).toMatchObject([
    {
      id: '1a',
      question: 'Solve:\n$x+1=2$',
      points: 1,
      expected_answer: '$x=1$',
      origin: { line: 5 },
    },
    { id: '1b.i', question: 'Solve:\n$2x=4$', points: 1 },
    { id: '1b.ii', question: 'Solve:\n$3x=9$', points: 1 },
    { id: '2', options: ['3', '4'], expected_option_index: 1, points: 2.5 },
    { id: '3', question: '$2+5=$ ____', expected_answer: '7' },
  ]);
  expect(read(EXAM).filter(({ extraction_warnings }) => extraction_warnings)).toEqual([]);
});

test('a source is read as a dataset and as an attachment', async () => {
  const bytes = Buffer.from(source(EXAM));
  const { items } = await readDataset({ name: 'exam.tex', bytes });
  const attached = await createExtractor().pdfQuestions({
    attachment: { data_base64: bytes.toString('base64') },
  });
  expect(items.map(({ question }) => question)).toEqual(read(EXAM));
  expect(attached.questions).toEqual(read(EXAM));
});

test.each([
  ['enumerate', tex`\begin{enumerate}\item $1+1$\item $2+2$\end{enumerate}`, 'ab'],
  [
    'enumitem',
    tex`\begin{enumerate}[label=\textbf{\roman*)}]\item $1+1$\item $2+2$\end{enumerate}`,
    ['i', 'ii'],
  ],
  [
    'an appended label',
    tex`\begin{enumerate}[label*=\arabic*.]\item $1+1$\item $2+2$\end{enumerate}`,
    ['.1', '.2'],
  ],
  ['a short label', tex`\begin{enumerate}[a)]\item $1+1$\item $2+2$\end{enumerate}`, 'ab'],
  ['tasks', tex`\begin{tasks}(2)\task $1+1$\task $2+2$\end{tasks}`, 'ab'],
  ['a table', tex`\begin{tabular}{ll} a) $1+1$ & b) $2+2$\end{tabular}`, 'ab'],
  ['typed labels', tex`a) $1+1$ \qquad b) $2+2$`, 'ab'],
])('parts in %s', (_name, list, [first, second]) => {
  expect(texts(read(tex`\begin{enumerate}\item Add: ${list}\end{enumerate}`))).toEqual([
    `1${first} Add:\n$1+1$`,
    `1${second} Add:\n$2+2$`,
  ]);
});

test('a list resumes after a section, and a theorem counts', () => {
  const lists = tex`\begin{enumerate}\item Why?\end{enumerate}\section{Roots}\begin{enumerate}[resume]\item How?\end{enumerate}`;
  expect(texts(read(lists))).toEqual(['1 Why?', '2 How?']);
  const theorems = tex`\begin{ej}[2 puntos] ¿Qué?\end{ej}\begin{ej} ¿Cómo?\end{ej}`;
  expect(read(theorems, tex`\newtheorem{ej}{Ejercicio}`)).toMatchObject([
    { id: '1', question: '¿Qué?', points: 2 },
    { id: '2', question: '¿Cómo?' },
  ]);
});

test.each([
  [
    tex`Equa\c{c}\~ao, n\'umero, \'{\i}ndice: 5\% de 3\euro`,
    '',
    'Equação, número, índice: 5% de 3€',
  ],
  [tex`$\f{1}{2}+\g$`, tex`\newcommand{\f}[2]{\frac{#1}{#2}}\def\g{3}`, tex`$\frac{1}{2}+3$`],
  [tex`$\p{x}+\p[3]{y}$`, tex`\newcommand\p[2][2]{#2^#1}`, '$x^2+y^3$'],
  [tex`{\def\n{4}$\n$} and $\n$`, tex`\def\n{3}`, '$4$ and $3$'],
  [tex`$\sh x$`, tex`\DeclareMathOperator{\sh}{sh}`, tex`$\operatorname{sh}x$`],
  [tex`\ifB 1\else 2\fi+3`, tex`\newif\ifB\Bfalse`, '2+3'],
  [tex`$\displaystyle 2^33^4+\sqrt[]{2}$`, '', tex`$2^{3}3^4+\sqrt{2}$`],
  [tex`5 cm$^2$ in 2\textsuperscript{o}`, '', '5 cm² in 2º'],
  [tex`$f (a) + f (b)$ or $a) b)$`, '', '$f (a) + f (b)$ or $a) b)$'],
  [
    tex`Solve \begin{align*}x&=1\\y&=2\\\end{align*}`,
    '',
    tex`Solve${'\n'}$\begin{aligned} x&=1\\y&=2 \end{aligned}$`,
  ],
])('%s is read for certain', (text, preamble, question) => {
  expect(one(text, preamble)).toEqual({ id: '1', question, origin: expect.anything() });
});

test.each([
  [tex`What is \mystery{2}+3?`, '', /\\mystery/],
  [tex`What is $2\mystery 3$?`, '', /\\mystery/],
  [tex`\begin{odd}What is 2+3?\end{odd}`, '', /odd/],
  [tex`What is $\n+1$?`, tex`\def\n{1}\ifnum\v=1 \def\n{2}\fi`, /\\ifnum/],
  [tex`What is $\n+1$?`, tex`\def\n{1}\ifthenelse{\v}{\def\n{2}}{}`, /\\ifthenelse/],
  [tex`What is $\n+1$?`, tex`\def\n{1}\pgfmathsetmacro{\n}{2*3}`, /\\pgfmath/],
  [tex`What is $\loop$?`, tex`\def\loop{\loop}`, /\\loop/],
  ['What is $6+2$?', '\\catcode`\\+=13', /catcode/],
  [tex`Solve x \underline{$>$} 2`, '', /underlined/],
  ['What is 50% of 8?\n', '', /hides the rest/],
  [tex`What is $2+\textcolor{white}{3}$?`, '', /white/],
  [tex`What is ${'$'}{3+1}^2$?`, '', /braces/],
  [tex`What is 2+3? \includegraphics{sum}`, '', /figure/],
  [tex`\begin{tikzpicture}\draw (0,0);\end{tikzpicture} What is 2+3?`, '', /figure/],
])('%s is in doubt', (text, preamble, doubt) => {
  expect(one(text, preamble).extraction_warnings).toEqual([expect.stringMatching(doubt)]);
});

test('a part keeps its own doubts and those of its instruction', () => {
  const doubted = (body) =>
    read(tex`\begin{enumerate}\item ${body}\end{enumerate}`).map(({ extraction_warnings }) =>
      Boolean(extraction_warnings),
    );
  expect(doubted(tex`Add: a) $1+\odd 1$ \quad b) $2+2$`)).toEqual([true, false]);
  expect(doubted(tex`Add: \odd\\ a) $1+1$ \quad b) $2+2$`)).toEqual([true, true]);
});

test('another file is never read, and may apply to what follows it', () => {
  const { questions, warnings } = parseText(
    source(tex`\input{rules}\begin{enumerate}\item What is 1+1?\end{enumerate}`),
  );
  expect(questions[0].extraction_warnings).toEqual([expect.stringMatching(/rules.*not read/)]);
  expect(warnings).toEqual([expect.stringMatching(/\\input.*line 3/)]);
});

test('macros that grow without end are refused', () => {
  expect(() => read(tex`\a`, tex`\def\a{\a\a}`)).toThrow(/expand too far/);
});
