// An opening sentence with no number, which only says whom the story is about.
import { either, optional, type Parser, shared } from '../../../grammar/parser.js';
import { anyNumberOf, itself, perhaps, type Phrase, phrase, rule } from '../../../grammar/rule.js';
import { defineWords } from '../../../words/word.js';
import { w as small } from '../lexicon/words.js';
import { setting } from './adjuncts.js';
import { noun } from './amounts.js';
import { parties, party } from './parties.js';
import type { Slots } from './slots.js';
import { verbIn } from './verb-forms.js';

export const SCENE_WORDS = defineWords({
  dealsIn: {
    en: '{collect,sell,like,love,enjoy}{,s}|bakes|makes|grows',
    pt: 'coleciona|vende|adora|gosta de',
    es: 'colecciona|vende',
  },
  likes: { en: '{like,love,enjoy}{,s}|liked|loved', pt: 'adora|gosta de', es: '' },
  goes: { en: 'went|go|goes', pt: '', es: '' },
  wentTo: { en: '{went,goes,go} to|visited', pt: 'foi {a,à,ao}', es: 'fue {a,al}' },
  pastime: {
    en: 'shopping|fishing|camping|bowling|rowing|skiing|trick - or - treating',
    pt: '',
    es: '',
  },
  busyWith: {
    en: 'planning|having|hosting|reading through|packing up|cleaning out',
    pt: '',
    es: '',
  },
  readying: { en: 'training|practicing|shopping|getting ready', pt: '', es: '' },
  helping: { en: 'helping', pt: '', es: '' },
});

const w = SCENE_WORDS;

/** "Ann went to the shop", "Tom was packing his old toys", "Mia loves to read". */
export const sceneSetting: Parser<Slots> = shared(() => {
  const things: Phrase = {
    parse: rule(
      [
        perhaps(['a', 'the', small.some, small.his, small.her, small.whose]),
        perhaps(small.different),
        noun,
      ],
      ({ isUnit }) => !isUnit || undefined,
    ),
  };
  const [doing, toDo] = [{ parse: verbIn('gerund') }, { parse: verbIn('infinitive') }];
  const being = [small.is, small.was];
  const activity = [
    phrase(being, w.busyWith, things),
    phrase(being, w.readying),
    phrase(w.dealsIn, things),
    phrase(w.likes, [doing, phrase(perhaps(small.inOrderTo), toDo)], perhaps(things)),
    phrase(w.goes, [doing, w.pastime]),
  ];
  const isBackground = ({ at, labels }: Slots) =>
    at?.kind === 'opaque' ? undefined : (at ?? labels);
  const background: Phrase = {
    parse: anyNumberOf(
      either<unknown>(
        rule([setting], isBackground),
        rule([small.from, party], ({ kind }) => kind === 'place' || undefined),
        rule([small.into, noun], ({ isUnit }) => !isUnit || undefined),
        rule([small.for, [things, doing]], () => true),
      ),
    ),
  };
  const company = optional(rule([small.with, party], itself));
  return either<Slots>(
    rule([background, ',?', parties, w.wentTo, party], (subject, { kind }) =>
      kind === 'place' || kind === 'business' ? { subject } : undefined,
    ),
    rule([parties, being, w.helping, party, toDo, things, background], (subject, other) => ({
      subject: [...subject, other],
    })),
    rule(
      [background, ',?', parties, being, verbIn('gerund'), things, company, background],
      (subject, ongoing, other) => ({
        subject: other ? [...subject, other] : subject,
        ongoing,
      }),
    ),
    rule([background, ',?', parties, activity, company, background], (subject, other) => ({
      subject: other ? [...subject, other] : subject,
    })),
  );
});
