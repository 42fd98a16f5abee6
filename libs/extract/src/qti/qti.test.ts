import { createExtractor } from '../attachments/extractor.js';
import { parseText } from '../exam/parse-text.js';
import { readDataset } from '../read-dataset.js';
import { file, zipOf } from '../testing/files.js';

describe('QTI 1.2', () => {
  const material = (html) =>
    `<material><mattext texttype="text/html">${html.replaceAll('<', '&lt;')}</mattext></material>`;
  const choices = (ident, cardinality, ...texts) =>
    `<response_lid ident="${ident}" rcardinality="${cardinality}">${material(ident)}<render_choice>${texts
      .map((text, at) => `<response_label ident="${at}">${material(text)}</response_label>`)
      .join('')}</render_choice></response_lid>`.replace(material('r'), '');
  const test1 = (name, value, ident = 'r') => `<${name} respident="${ident}">${value}</${name}>`;
  const scores = (tests, score = 100) =>
    `<respcondition><conditionvar>${tests}</conditionvar><setvar action="Set">${score}</setvar></respcondition>`;
  const metadata = (fields) =>
    Object.entries(fields)
      .map(
        ([label, entry]) =>
          `<qtimetadatafield><fieldlabel>${label}</fieldlabel><fieldentry>${entry}</fieldentry></qtimetadatafield>`,
      )
      .join('');
  const TYPED =
    '<response_str ident="r"><render_fib fibtype="Decimal"><response_label ident="a"/></render_fib></response_str>';
  const read = (presentation, conditions = '', fields = {}, more = '') =>
    parseText(`<questestinterop><assessment title="Sums"><section><item title="One">
      <itemmetadata><qtimetadata>${metadata(fields)}</qtimetadata></itemmetadata>
      <presentation>${presentation}</presentation><resprocessing>${conditions}</resprocessing>${more}
    </item></section></assessment></questestinterop>`);

  test('a choice gives its key, its points and its topic', () => {
    const conditions = scores(test1('varequal', 0), 0) + scores(test1('varequal', 1));
    const shown =
      material('<p>What is 2<sup>3</sup>?</p>') + choices('r', 'Single', '6', '8', 'a<b');
    expect(read(shown, conditions, { points_possible: '2.0' })).toEqual({
      questions: [
        {
          id: '1',
          question: 'What is 2³?',
          options: ['6', '8', 'a<b'],
          expected_answer: '8',
          expected_option_index: 1,
          points: 2,
          topic: 'Sums',
          origin: { kind: 'bank', line: 1 },
        },
      ],
      warnings: [],
    });
  });

  test('an option under `not` is no key, and two right ones are named', () => {
    const shown = material('Which?') + choices('r', 'Multiple', 'a', 'b');
    const one = `<and><not>${test1('varequal', 0)}</not>${test1('varequal', 1)}</and>`;
    const both = `<and>${test1('varequal', 0)}${test1('varequal', 1)}</and>`;
    expect(read(shown, scores(one)).questions[0].expected_answer).toBe('b');
    expect(read(shown, scores(both)).warnings.join()).toMatch(/multiple response/);
  });

  test('a number keeps its margin', () => {
    const tests = `<or>${test1('varequal', 3.14)}<and>${test1('vargte', 3.13)}${test1('varlte', 3.15)}</and></or>`;
    expect(read(material('<p>What is π?</p>') + TYPED, scores(tests)).questions).toMatchObject([
      { question: 'What is π?', expected_answer: '3.14', absolute_tolerance: 0.01 },
    ]);
  });

  test("a box is inside its text, but Canvas's is under it", () => {
    const asked = (fields) => read(material('2 + 3 =') + TYPED, '', fields).questions[0].question;
    expect([asked({}), asked({ question_type: 'numerical_question' })]).toEqual([
      '2 + 3 = _____',
      '2 + 3 =',
    ]);
  });

  test("each of Canvas's blanks is a question", () => {
    const shown =
      material('<p>1 + 1 = [x]</p><p>2 + 2 = [y]</p>') +
      choices('x', 'Single', '2', 'two') +
      choices('y', 'Single', '4');
    expect(
      read(shown, '', { question_type: 'fill_in_multiple_blanks_question' }).questions,
    ).toMatchObject([
      { id: '1a', question: '1 + 1 = _____', expected_answer: '2', accepted_answers: ['two'] },
      { id: '1b', question: '2 + 2 = _____', expected_answer: '4' },
    ]);
  });

  test("Canvas's formula question takes its first values", () => {
    const calculated = `<itemproc_extension><calculated><answer_tolerance>10%</answer_tolerance>
      <var_sets><var_set><var name="x">7</var><answer>14</answer></var_set></var_sets></calculated></itemproc_extension>`;
    expect(read(material('What is 2 × [x]?') + TYPED, '', {}, calculated).questions).toMatchObject([
      { question: 'What is 2 × 7?', expected_answer: '14', absolute_tolerance: 1.4 },
    ]);
  });
});

describe('QTI 2.1', () => {
  const item = (body, type, key, more = '') =>
    `<assessmentItem xmlns="http://www.imsglobal.org/xsd/imsqti_v2p1" title="Item">
      <responseDeclaration identifier="R" cardinality="single" baseType="${type}"><correctResponse><value>${key}</value></correctResponse></responseDeclaration>
      <itemBody>${body}</itemBody>${more}</assessmentItem>`;
  const CHOICE = item(
    `<rubricBlock view="scorer">It is B.</rubricBlock><choiceInteraction responseIdentifier="R">
      <prompt>What is <m:math><m:msqrt><m:mn>9</m:mn></m:msqrt></m:math>?</prompt>
      <simpleChoice identifier="A">9</simpleChoice>
      <simpleChoice identifier="B">3<feedbackInline>Right</feedbackInline></simpleChoice></choiceInteraction>`,
    'identifier',
    'B',
  );
  const NUMBER = item(
    '<p>8 × 25 = <textEntryInteraction responseIdentifier="R"/></p>',
    'float',
    200,
    '<responseProcessing><equal toleranceMode="relative" tolerance="1"><variable identifier="R"/><correct identifier="R"/></equal></responseProcessing>',
  );
  const PACKAGE = zipOf({
    'imsmanifest.xml': '<manifest><resources><resource href="a.xml"/></resources></manifest>',
    'a.xml': CHOICE,
    'items/b c.xml': NUMBER,
    'test/test.xml': `<assessmentTest><assessmentSection><rubricBlock view="candidate"><p>Use base 10.</p></rubricBlock>
      <assessmentItemRef href="../items/b%20c.xml"/></assessmentSection></assessmentTest>`,
  });

  test('a choice is read without what a pupil is not shown', () => {
    const [{ origin, ...question }] = parseText(CHOICE).questions;
    expect(question).toEqual({
      id: '1',
      question: 'What is $\\sqrt{9}$?',
      options: ['9', '3'],
      expected_answer: '3',
      expected_option_index: 1,
    });
  });

  test.each([
    [item('<orderInteraction responseIdentifier="R"/>', 'identifier', 'A'), /orderInteraction/],
    [
      item('<p>x</p>', 'float', 1, '<templateProcessing><setTemplateValue/></templateProcessing>'),
      /template/,
    ],
    [NUMBER.slice(0, -60), /cut short/],
  ])('what cannot be read is named: %#', (xml, cause) => {
    expect(parseText(xml)).toEqual({ questions: [], warnings: [expect.stringMatching(cause)] });
  });

  test("a package is a dataset, in its test's order", async () => {
    const { items } = await readDataset(file(PACKAGE));
    expect(items.map(({ question }) => question)).toMatchObject([
      {
        question: '8 × 25 = _____',
        context: 'Use base 10.',
        expected_answer: '200',
        absolute_tolerance: 2,
      },
      { expected_answer: '3' },
    ]);
  });

  test('a package is an attachment too', async () => {
    const attachment = { data_base64: Buffer.from(PACKAGE).toString('base64') };
    expect(await createExtractor({}).pdfQuestions({ attachment })).toMatchObject({
      count: 2,
      method: 'qti',
      warnings: [],
    });
  });
});
