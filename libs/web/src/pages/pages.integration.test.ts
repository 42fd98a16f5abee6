import { fillDemo } from '../demo/fill-demo.js';
import { faultsOf, openTab, PHONE } from '../testing/browser.js';
import { sit } from '../testing/forms.js';
import { createSite } from '../testing/site.js';

const site = await createSite();
const origin = await site.listen();
const { forms, materials } = site.of();
const quiz = `/forms/${await fillDemo(forms, 'pt')}`;
const unanswered = `/forms/${(await forms.copy({ slug: quiz.split('/').at(-1) })).slug}`;
const survey = await forms.save({ questions: [{ question: 'Gostou?', type: 'yes_no' }] });
await sit(forms, survey.slug, 'Bia', ['sim']);
await materials.add({ document_id: 'a', title: 'Notas', content: 'Um primo tem dois divisores.' });

const PATHS = [
  ...['questions', 'settings', 'share', 'results', 'results/1'].map((tab) => `${quiz}/${tab}`),
  ...['review', 'analysis'].map((tab) => `${quiz}/${tab}`),
  `${unanswered}/results`,
  `/forms/${survey.slug}/summary`,
  '/forms',
  '/import',
  '/chat',
  '/materials?query=primo',
  '/saldo',
  '/solve/practice?question=Resolva+2x%3D6&options=4&count=2',
  '/nowhere',
];

/** The pages that answer a form: where it is, and what is typed in it. */
const SENT = [
  ['/solve', 'textarea', 'Desenvolva (x + 2y - 3)^3'],
  ['/solve/working', '[name=lines]', '2(x + 3) = 14\n2x + 3 = 14\nblorp'],
  ['/profile/api-keys', '[name=label]', 'Notebook'],
];

test.each([
  ['a phone in the dark', { viewport: PHONE, colorScheme: 'dark', locale: 'pt-BR' }],
  ['a desktop', { locale: 'es' }],
])(
  'on %s, axe finds nothing on any page, and none scrolls sideways',
  async (_, device) => {
    const { page, surprises } = await openTab(device);
    const faults = [];
    async function inspect() {
      await page.evaluate(
        "document.querySelectorAll('details:not(.menu)').forEach((each) => (each.open = true))",
      );
      faults.push(...(await faultsOf(page)).map((fault) => `${page.url()}: ${fault}`));
    }
    const press = (selector) => Promise.all([page.waitForEvent('load'), page.click(selector)]);

    await page.goto(origin + (await site.web.invite('ana')));
    await inspect();
    await press('.primary');
    for (const path of PATHS) {
      await page.goto(origin + path);
      await inspect();
    }
    for (const [path, input, text] of SENT) {
      await page.goto(origin + path);
      await page.fill(input, text);
      await press('form.card .primary');
      await inspect();
    }
    await page.goto(`${origin}${unanswered}/questions`);
    await press('[action$="/edit"] button');
    await page.locator('.finding .bad').waitFor();
    await inspect();
    expect([...faults, ...surprises]).toEqual([]);
  },
  300_000,
);
