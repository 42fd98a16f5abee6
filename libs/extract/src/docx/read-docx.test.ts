import { doubtsIn } from '../layer/line.js';
import { docxWith, level, listed, run } from '../testing/docx.js';
import { file } from '../testing/files.js';
import { docxLines } from './read-docx.js';

const { raw } = String;
const set = (name, value?) =>
  value === undefined ? `<w:${name}/>` : `<w:${name} w:val="${value}"/>`;
const paragraph = (content, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${content}</w:p>`;
const font = (name) => `<w:rFonts w:ascii="${name}" w:hAnsi="${name}"/>`;
const style = (type, id, properties, more = '') =>
  `<w:style w:type="${type}" w:styleId="${id}">${more}<w:rPr>${properties}</w:rPr></w:style>`;
const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const code = (text, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:instrText>${text}</w:instrText></w:r>`;
const field = (codes, result?) =>
  mark('begin') + codes + (result ? mark('separate') + run(result) : '') + mark('end');
const table = (rows, properties = '') =>
  `<w:tbl><w:tblPr>${properties}</w:tblPr>${rows
    .map((row) => `<w:tr>${row.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`)
    .join('')}</w:tbl>`;
const box = (text) =>
  `<w:r><w:pict><v:shape><v:textbox><w:txbxContent>${paragraph(run(text))}</w:txbxContent></v:textbox></v:shape></w:pict></w:r>`;
const RAISED = set('vertAlign', 'superscript');

const PARTS = {
  styles: `<w:styles>${[
    style('character', 'Derived', '', set('basedOn', 'Power')),
    style('character', 'Power', RAISED),
    style('character', 'Hidden', set('vanish')),
    style('paragraph', 'Secret', set('vanish')),
    style('paragraph', 'Greek', font('Symbol')),
    style('paragraph', 'Loop', '', set('basedOn', 'Loop')),
    style('table', 'Loud', set('caps')),
    style('numbering', 'Exam', '', `<w:pPr><w:numPr>${set('numId', 1)}</w:numPr></w:pPr>`),
  ].join('')}</w:styles>`,
  fontTable: `<w:fonts><w:font w:name="Escolar">${set('panose1', '020B0604')}${set('charset', '00')}</w:font></w:fonts>`,
  footnotes: `<w:footnotes><w:footnote w:id="2">${paragraph(run('In base 8.'))}</w:footnote></w:footnotes>`,
};

/** Each line, with a warning sign after one that is in doubt. */
function read(body, parts = {}) {
  const lines = docxLines(file(docxWith({ ...PARTS, ...parts }, body)));
  return lines.map((line) => line.text + (doubtsIn(line).length > 0 ? '⚠' : '')).join('\n');
}

describe('runs', () => {
  test.each([
    [run('2') + run('4', set('rStyle', 'Derived')), '2⁴'],
    [run('2') + run('4', set('rStyle', 'Power') + set('vertAlign', 'baseline')), '24'],
    [run('2') + run('x', RAISED) + run('+1', RAISED + set('b')), '2^(x+1)'],
    [run('2') + run('4', set('position', 6)), '2⁴'],
    [run('x') + run('1', set('position', '-3pt')), 'x₁'],
    [run('2') + run('4', set('position', 1)), '24'],
    [run('2') + run('4', set('position', 3)), '24⚠'],
    [run('2', set('position', 8)) + run('4', set('position', 8)), '24'],
    [run('2', set('position', -8)) + run('4'), '24⚠'],
    [run('2') + run('3', set('position', 6)) + run('2', set('position', 12)), '2³²⚠'],
    [
      run('3') + run('1', RAISED) + run('/') + run('2', set('vertAlign', 'subscript')),
      raw`3$\frac{1}{2}$`,
    ],
    [run('2') + run('9', set('rStyle', 'Hidden')), '2'],
    [run('2') + run('9', set('vanish', 'off')), '29'],
    [run('2', set('dstrike')) + run('4'), '4⚠'],
    [run('2') + run('9', set('color', 'FFFFFF')), '29⚠'],
    [run('2') + run('9', set('sz', 2)), '29⚠'],
    [run('2', set('sz', 28)) + run('4', set('sz', 14)), '24⚠'],
    [run('2', set('sz', 24)) + run('4', set('sz', 22)), '24'],
    [run('2') + run('9', set('highlight', 'black')), '29⚠'],
    [run('2') + run('9', '<w14:textFill><w14:noFill/></w14:textFill>'), '29⚠'],
    [run('x ') + run('&lt;', set('u', 'single')) + run(' 3'), 'x < 3⚠'],
    [run('Part ', set('u', 'single')) + run('1', set('u', 'single')), 'Part 1'],
    [run('2', set('rtl', 0) + set('em', 'none') + set('lang', 'pt-BR')), '2'],
    [run('2', set('rtl')), '2⚠'],
    [run('2', set('wobble')), '2⚠'],
    [run('2p ´ 3', font('Symbol')), '2π × 3'],
    [run('\uf0a3 ≥', font('Symbol')), '≤ ≥'],
    ['<w:r><w:sym w:font="Symbol" w:char="F0B8"/></w:r>', '÷'],
    ['<w:r><w:sym w:font="Wingdings" w:char="F0FB"/></w:r>', '\ufffd⚠'],
    [run('l', font('MT Extra')), 'l⚠'],
    [run('6', font('Times New Roman Greek')), '6⚠'],
    [run('6', font('Escolar')) + run('7', font('Comic Sans MS')), '67'],
    [`${run('7 + 1')}<w:r><w:footnoteReference w:id="2"/></w:r>`, '7 + 1 [In base 8.]⚠'],
    [
      `${run('2')}<w:r><w:object><o:OLEObject ProgID="Equation.DSMT4"/></w:object></w:r>`,
      '2\ufffd⚠',
    ],
    [`${run('2')}<w:r><w:ruby>${run('3')}</w:ruby></w:r>`, '2⚠'],
    [`<w:sdt><w:sdtPr/><w:sdtContent><w:ins>${run('5')}</w:ins></w:sdtContent></w:sdt>`, '5'],
  ])('%#: %s', (content, shown) => {
    expect(read(paragraph(content))).toBe(shown);
  });

  test('a paragraph and a table pass their styles on, and two toggles cancel out', () => {
    expect(read(paragraph(run('p'), set('pStyle', 'Greek')))).toBe('π');
    expect(read(paragraph(run('p'), set('pStyle', 'Loop')))).toBe('p');
    expect(read(table([[run('x')]], set('tblStyle', 'Loud')))).toBe('X');
    const twice = run('1') + run('2', set('rStyle', 'Hidden'));
    expect(read(paragraph(twice, set('pStyle', 'Secret')))).toBe('2');
  });
});

describe('fields', () => {
  test.each([
    [field(code(raw` EQ \f(1`) + code(',2) ')), raw`$\frac{1}{2}$`],
    [field(code(raw`eq \f(1,5;2)`), '?'), raw`$\frac{1,5}{2}$`],
    [raw`<w:fldSimple w:instr="EQ \r(3,(1+7)) \* MERGEFORMAT"/>`, raw`$\sqrt[3]{(1+7)}$`],
    [field(code(raw`EQ \r(,2)`)), raw`$\sqrt{2}$`],
    [field(code(raw`EQ \f(2`) + code('3', RAISED) + code(',4)')), raw`$\frac{2^{3}}{4}$`],
    [field(code(raw`EQ 2\s\up6(3)`)), '$2^{3}$'],
    [field(code(raw`EQ \b\lc\{(\a\al(x+y=1,x=2))`)), raw`$\begin{cases}x+y=1 \\ x=2\end{cases}$`],
    [
      field(code(raw`EQ \b\bc\|(\a\co2\hs4(1,2,3,4))`)),
      raw`$\begin{vmatrix}1 & 2 \\ 3 & 4\end{vmatrix}$`,
    ],
    [field(code(raw`EQ \i\su(k=1,4,k)`)), raw`$\sum_{k=1}^{4} k$`],
    [field(code('EQ 2') + field(code(raw`SYMBOL 180 \f "Symbol"`)) + code('3')), '$2×3$'],
    [field(code(raw`EQ \o(=,/)`)), '$= /$⚠'],
    [field(code(raw`EQ \f(1,2,3)`)), '$1 2 3$⚠'],
    [field(code('SEQ question'), '4'), '4'],
    [run('2') + field(code(raw`ADVANCE \u 6`)) + run('4'), '24⚠'],
  ])('%#: %s', (content, shown) => {
    expect(read(paragraph(content))).toBe(shown);
  });

  test('one that is never closed is refused', () => {
    expect(() => read(paragraph(mark('begin') + code('EQ 1')))).toThrow(/never closed/);
  });
});

describe('equations', () => {
  const text = (content) =>
    content.startsWith('<') ? content : `<m:r><m:t>${content}</m:t></m:r>`;
  /** A structure, with its settings and then its parts in pairs of name and content. */
  const built = (name, settings, ...parts) => {
    const values = Object.entries(settings).map(([key, value]) => `<m:${key} m:val="${value}"/>`);
    const written = parts.map(([part, content]) => `<m:${part}>${text(content)}</m:${part}>`);
    return `<m:${name}><m:${name}Pr>${values.join('')}</m:${name}Pr>${written.join('')}</m:${name}>`;
  };
  const equation = (content) => `<m:oMath>${text(content)}</m:oMath>`;
  const over = (type, top, bottom) => built('f', { type }, ['num', top], ['den', bottom]);
  const row = (...cells) => ['mr', cells.map((cell) => `<m:e>${text(cell)}</m:e>`).join('')];

  test.each([
    [text('1') + built('sSup', {}, ['e', '2'], ['sup', '2']), '$12^{2}$'],
    [built('sSup', {}, ['e', 'x+1'], ['sup', '2']), '$x+1^{2}$⚠'],
    [built('sSup', {}, ['e', '2'], ['sup', '']), '$2$⚠'],
    [built('rad', { degHide: 1 }, ['deg', '3'], ['e', '9']), raw`$\sqrt{9}$`],
    [over('bar', '', '4'), raw`$\frac{\square}{4}$`],
    [over('lin', '1+2', '3'), raw`$\frac{1+2}{3}$⚠`],
    [built('d', {}, ['e', over('noBar', '5', '2')]), raw`$\binom{5}{2}$`],
    [built('d', { sepChr: ',', begChr: ']' }, ['e', '1'], ['e', '5']), raw`$\left]1, 5\right)$`],
    [
      built('d', { begChr: '[', endChr: ']' }, ['e', built('m', {}, row('1', '2'), row('3', '4'))]),
      raw`$\begin{bmatrix}1 & 2 \\ 3 & 4\end{bmatrix}$`,
    ],
    [
      built('d', { begChr: '{', endChr: '' }, [
        'e',
        built('eqArr', {}, ['e', 'x+y&amp;=1'], ['e', 'x&amp;=2']),
      ]),
      raw`$\begin{cases}x+y=1 \\ x=2\end{cases}$`,
    ],
    [built('nary', {}, ['sub', '0'], ['sup', '1'], ['e', '𝑥 ⅆx']), raw`$\int_{0}^{1} x dx$`],
    [
      built('func', {}, ['fName', built('limLow', {}, ['e', 'lim'], ['lim', 'x→0'])], ['e', 'x+1']),
      raw`$\lim_{x→0} x+1$`,
    ],
    [built('func', {}, ['fName', 'sen'], ['e', 'x+1']), raw`$\operatorname{sen} x+1$⚠`],
    [text('0,') + built('bar', { pos: 'top' }, ['e', '3']), raw`$0,\overline{3}$`],
    [text('2') + built('phant', { show: 0 }, ['e', '0']), '$2$'],
    [built('borderBox', { strikeBLTR: 1 }, ['e', '3']), raw`$\boxed{3}$⚠`],
    [text('2^10'), '$2^10$⚠'],
    [text('50%'), raw`$50\%$`],
    [`${text('2')}<w:del>${text('9')}</w:del><m:r><w:ins><m:t>+1</m:t></w:ins></m:r>`, '$2+1$'],
    [`${text('2')}<m:r><w:rPr><w:vanish/></w:rPr><m:t>9</m:t></m:r>`, '$2$'],
    [`${text('x=1')}<m:r><w:br/></m:r>${text('y=2')}`, '$x=1$\n$y=2$'],
    [`${text('1+3')}<m:r><m:rPr><m:brk/></m:rPr><m:t>4+5</m:t></m:r>`, '$1+3$\n$4+5$'],
    [text('1+3      -4+5'), '$1+3 -4+5$⚠'],
    [built('sSup', {}, ['e', '-2'], ['sup', '2']), '$-2^{2}$⚠'],
    [built('novel', {}, ['e', '3']), '$3$⚠'],
  ])('%#: %s', (content, shown) => {
    expect(read(paragraph(equation(content)))).toBe(shown);
  });

  test('stacked equations have a line each, and two side by side are in doubt', () => {
    const both = equation(`${text('x=1')}<m:r><w:br/></m:r>`) + equation('2y=6');
    expect(read(listed(0, `<m:oMathPara>${both}</m:oMathPara>${run('Go on.')}`))).toBe(
      '1. $x=1$\n$2y=6$\nGo on.',
    );
    expect(read(paragraph(equation('1') + equation('2')))).toBe('$1$ $2$⚠');
  });
});

describe('paragraphs', () => {
  const inList = (id, depth, content, more = '') =>
    paragraph(content, `<w:numPr>${set('ilvl', depth)}${set('numId', id)}</w:numPr>${more}`);
  const DELETED = '<w:rPr><w:del/></w:rPr>';

  test('a deleted paragraph takes no number, and a deleted mark joins two', () => {
    const gone = inList(1, 0, `<w:del>${run('Old')}</w:del>`, DELETED);
    const joined = inList(1, 0, run('What is 1'), DELETED) + inList(1, 0, run('2 + 1?'));
    expect(read(listed(0, run('One')) + gone + joined)).toBe('1. One\n2. What is 12 + 1?');
  });

  test('a list may take its levels from a numbering style, and start again', () => {
    const list = (id, definition, more = '') =>
      `<w:num w:numId="${id}">${set('abstractNumId', definition)}${more}</w:num>`;
    const numbering = `<w:numbering>
      <w:abstractNum w:abstractNumId="0">${level(0, 'upperRoman', '%1.')}${level(1, 'decimalZero', '%1.%2')}</w:abstractNum>
      <w:abstractNum w:abstractNumId="1">${set('numStyleLink', 'Exam')}</w:abstractNum>
      ${list(1, 0)}${list(2, 1)}${list(3, 0, `<w:lvlOverride w:ilvl="0">${set('startOverride', 9)}</w:lvlOverride>`)}
    </w:numbering>`;
    const places = [
      [2, 0],
      [2, 1],
      [1, 0],
      [1, 1],
      [3, 0],
      [3, 0],
      [0, 0],
    ];
    const body = places.map(([id, depth]) => inList(id, depth, run('x'))).join('');
    expect(read(body, { numbering })).toBe('I. x\nI.01 x\nII. x\nII.01 x\nIX. x\nX. x\nx');
  });

  test('a table that lays options out is certain, and one of data is not', () => {
    expect(read(table([[run('a) 1'), run('b) 2')]]))).toBe('a) 1\tb) 2');
    expect(read(table([[run('1.'), run('2 + 3')]]))).toBe('1.\t2 + 3');
    expect(read(table([[run('5'), run('-3')]]))).toBe('5\t-3⚠');
  });

  test('a footer is left out, with a doubt if it states a given', () => {
    const under = (text) =>
      read(paragraph(run('7 + 1')), { footer1: `<w:ftr>${paragraph(run(text))}</w:ftr>` });
    expect([under('Year 8, page 1'), under('Work in base 8.')]).toEqual(['7 + 1', '7 + 1⚠']);
  });

  test('a text box is in doubt, unless it holds a question of its own', () => {
    expect(read(paragraph(run('1. What is 2') + box('4')))).toBe('1. What is 2⚠\n4⚠');
    expect(read(paragraph(box('1. What is 2 + 2?')))).toBe('1. What is 2 + 2?');
  });
});
