import { ItemText } from '../bank/item-text.js';

const { raw } = String;
const styled = (style, text) => `<span style="${style}">${text}</span>`;
const cell = (text) => `<mtd><mn>${text}</mn></mtd>`;

/** With a warning sign after a text that is in doubt. */
function read(html) {
  const reader = new ItemText();
  return reader.read(html, 'html') + (reader.doubts.size > 0 ? '⚠' : '');
}

test.each([
  [`2${styled('VERTICAL-ALIGN : Super !important; font-size: smaller', 4)}`, '2⁴'],
  [`x${styled('vertical-align:sub', 1)}`, 'x₁'],
  [`2${styled('vertical-align: 6px', 4)}`, '2⁴⚠'],
  [`2${styled('position:relative;top:-0.5em', 4)}`, '24⚠'],
  [`2${styled('font-variant-position: super', 4)}`, '2⁴'],
  [`2${styled('display: inline-block; margin-bottom: 8px', 4)}`, '24⚠'],
  ['101<small>2</small>', '1012⚠'],
  ['<math><mn>2</mn><mo>&#x2062;</mo><mn>300</mn></math>', raw`$2\cdot 300$⚠`],
  ['<math><mn>2</mn><mn mathcolor="white">4</mn></math>', '$24$⚠'],
  ['2<sup>1</sup><sup><b>0</b></sup>', '2¹⁰'],
  ['2<sup>3<sup>2</sup></sup>', '2^(3²)'],
  ['2<sup>x</sup><sup>+1</sup>', '2^(x+1)'],
  ['3<sup>1</sup>&frasl;<sub>2</sub>', raw`3$\frac{1}{2}$`],
  [`${styled('text-decoration: underline line-through red', 2)}4`, '4⚠'],
  [`<s>${styled('text-decoration:none', 2)}</s>4`, '4⚠'],
  [`0.${styled('text-decoration: overline', 3)}`, '0.3⚠'],
  [`0.${styled('border-top: 1px solid', 3)}`, '0.3⚠'],
  ['x <u>&gt;</u> 3', 'x > 3⚠'],
  [`2${styled('display:none', 9)}<span hidden>9</span><span class="d-none">9</span>`, '2'],
  [`2${styled('visibility:hidden', 9)}${styled('opacity:0', 9)}<!-- 9 -->`, '2'],
  [`2${styled('font-size:0', 9)}`, '29⚠'],
  [`2${styled('color:#FFF', 9)}`, '29⚠'],
  [`<p style="background:navy">${styled('color:white', 9)}</p>`, '9'],
  ['6 <font face="Symbol">´</font> 7', '6 × 7'],
  [styled('font-family: msam10, serif', 6), '6⚠'],
  ['2<span class="power">4</span>', '24⚠'],
  ['<style>i { vertical-align: super }</style>2<i>4</i>', '24⚠'],
  ['<bdo dir="rtl">12</bdo>', '12⚠'],
  ['2<script>document.write(4)</script>', '2⚠'],
  ['<p>Is a<b and b>c?</p>', 'Is ac?⚠'],
  ['Is a<b?', 'Is a<b?'],
  [
    '<ol type="I" start="4"><li><p>x</p></li><li value="9">y<ul><li>z</li></ul></li></ol>',
    'IV. x\nIX. y\n• z',
  ],
  ['<ol style="list-style-type: lower-alpha" reversed><li>x<li>y</ol>', 'b. x\na. y'],
  [
    '<table><tr><td><p>1</p></td><td>2</td></tr><tr><td>3</td><td>4</td></tr></table>',
    '1\t2\n3\t4⚠',
  ],
  [
    '<table border="1"><tr><td style="width: 5%; vertical-align: top">1 + 2</td></tr></table>',
    '1 + 2',
  ],
  [raw`<p>\(x &lt; <span>2</span>\), $$y$$ and \[z<br>+1\]</p>`, '$x < 2$, $y$ and $z +1$'],
  [raw`\(50% + 1\)`, '$50% + 1$⚠'],
  [
    raw`<img class="equation_image" title="x" data-equation-content="\frac12" src="e.svg">`,
    raw`$\frac12$`,
  ],
  ['<p>«math»«msup»«mn»2«/mn»«mn»3«/mn»«/msup»«mo»§#215;«/mo»«mn»2«/mn»«/math»</p>', '$2^{3}×2$'],
  ['<span class="katex"><math><mn>2</mn></math><span class="katex-html">2</span></span>', '$2$'],
  [
    '<math><semantics><mroot><mn>8</mn><mn>3</mn></mroot><annotation>8</annotation></semantics></math>',
    raw`$\sqrt[3]{8}$`,
  ],
  [
    '<math><mfenced><mfrac linethickness="0"><mn>5</mn><mn>2</mn></mfrac></mfenced></math>',
    raw`$\binom{5}{2}$`,
  ],
  [
    `<math><mo>|</mo><mtable><mtr>${cell(1)}${cell(2)}</mtr></mtable><mo>|</mo></math>`,
    raw`$\begin{vmatrix}1 & 2\end{vmatrix}$`,
  ],
  ['<math><menclose notation="updiagonalstrike"><mn>3</mn></menclose></math>', '$3$⚠'],
  ['<math><apply><plus/><cn>1</cn><cn>2</cn></apply></math>', '⚠'],
  [
    '<span lang="de" class="multilang">Zwei</span> <span class="multilang" lang="pt_br">Dois</span> + 1',
    'Dois + 1',
  ],
  ['{mlang es}Dos{mlang}{mlang en}Two{mlang} + 1{mlang en}!{mlang}{mlang es}?{mlang}', 'Dos + 1?'],
  [`${'<b>'.repeat(5000)}2</b>`, '2⚠'],
])('%#: %s', (html, shown) => {
  expect(read(html)).toBe(shown);
});

test.each([
  '<p dir="ltr" style="text-align: left;">What is <strong>2</strong> + 3?<br></p>',
  '<p><span style="font-size: 0.9375rem; font-family: var(--bs-body-font-family);">What is 2 + 3?</span></p>',
  '<p class="MsoNormal" style="margin-left:36.0pt;text-indent:-18.0pt;mso-list:l0 level1 lfo1"><span lang="EN-US" style="font-size:12.0pt;line-height:107%;font-family:&quot;Times New Roman&quot;,serif;mso-fareast-language:EN-US">What is 2 +&nbsp;3?<o:p></o:p></span></p>',
  '<span id="docs-internal-guid-1" style="font-size:11pt;font-family:Arial,sans-serif;color:#000000;background-color:transparent;font-weight:400;font-variant:normal;text-decoration:none;vertical-align:baseline;white-space:pre-wrap;">What is 2 + 3?</span>',
  '<span style="color: rgb(33, 37, 41); font-family: -apple-system, sans-serif; letter-spacing: normal; orphans: 2; text-indent: 0px; text-transform: none; word-spacing: 0px; -webkit-text-stroke-width: 0px; background-color: rgb(255, 255, 255); display: inline !important; float: none; border: 0px solid rgb(227, 227, 227);">What is 2 + 3?</span>',
])("an editor's own markup gives no doubt: %#", (html) => {
  expect(read(html)).toBe('What is 2 + 3?');
});
