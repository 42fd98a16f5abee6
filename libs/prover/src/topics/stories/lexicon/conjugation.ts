import type { Language } from '@quaestio/contracts';

/** The forms that stories use. English has no use for `plural` and `first`, since it names its subjects. */
export type Form =
  | 'present'
  | 'past'
  | 'future'
  | 'presentPlural'
  | 'pastPlural'
  | 'futurePlural'
  | 'presentFirst'
  | 'pastFirst'
  | 'futureFirst'
  | 'infinitive'
  | 'gerund'
  | 'participle';

export type Paradigm = Partial<Record<Form, string>>;

/** A regular verb by its infinitive, or a verb with the forms in which it is not regular. `''` has no others. */
export type Spelling = string | readonly [infinitive: string, irregular: Paradigm];

function english(verb: string): Paradigm {
  const [base = '', ...particles] = verb.split(' ');
  const stem = base.replace(/(?<=[^aeiou])y$/, 'i');
  const inflected = (form: string) => [form, ...particles].join(' ');
  const third = stem !== base || /(?:ch|sh|o|s)$/.test(base) ? `${stem}es` : `${base}s`;
  const past = inflected(`${stem.replace(/e$/, '')}ed`);
  return {
    present: `${verb}|${inflected(third)}`,
    past,
    participle: past,
    infinitive: verb,
    gerund: inflected(`${base.replace(/(?<!e)e$/, '')}ing`),
  };
}

/** The endings of each conjugation, in the order of `ROMANCE_FORMS`. */
const ENDINGS: Record<'pt' | 'es', Record<string, string>> = {
  pt: {
    ar: 'a {ou,ava} {ará,aria} am {aram,avam} {arão,ariam} o ei arei ando ad{o,a}{,s}',
    er: 'e {eu,ia} {erá,eria} em {eram,iam} {erão,eriam} o i erei endo id{o,a}{,s}',
    ir: 'e {iu,ia} {irá,iria} em {iram,iam} {irão,iriam} o i irei indo id{o,a}{,s}',
  },
  es: {
    ar: 'a {ó,aba} {ará,aría} an {aron,aban} {arán,arían} o é aré ando ad{o,a}{,s}',
    er: 'e {ió,ía} {erá,ería} en {ieron,ían} {erán,erían} o í eré iendo id{o,a}{,s}',
    ir: 'e {ió,ía} {irá,iría} en {ieron,ían} {irán,irían} o í iré iendo id{o,a}{,s}',
  },
};

const ROMANCE_FORMS: readonly Form[] = [
  'present',
  'past',
  'future',
  'presentPlural',
  'pastPlural',
  'futurePlural',
  'presentFirst',
  'pastFirst',
  'futureFirst',
  'gerund',
  'participle',
];

function romance(verb: string, language: 'pt' | 'es'): Paradigm {
  const [base = '', ...particles] = verb.split(' ');
  const endings = (ENDINGS[language][base.slice(-2)] ?? '').split(' ');
  const forms = ROMANCE_FORMS.map((form, index): [Form, string] => [
    form,
    [base.slice(0, -2) + (endings[index] ?? ''), ...particles].join(' '),
  ]);
  return { ...Object.fromEntries(forms), infinitive: verb };
}

export function conjugated(spelling: Spelling, language: Language): Paradigm {
  const [verb, irregular] = typeof spelling === 'string' ? [spelling, {}] : spelling;
  if (verb === '') return irregular;
  return { ...(language === 'en' ? english(verb) : romance(verb, language)), ...irregular };
}

/** An English verb by its principal parts. */
export const strong = (
  verb: string,
  past: string,
  participle = past,
  gerund?: string,
): Spelling => [verb, { past, participle, ...(gerund && { gerund }) }];

/** A Spanish verb whose stem changes in the present: "pierde", "pierden". */
export const stressed = (verb: string, present: string, others: Paradigm = {}): Spelling => [
  verb,
  { present, presentPlural: `${present}n`, ...others },
];
