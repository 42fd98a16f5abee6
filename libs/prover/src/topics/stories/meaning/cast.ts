import type { Mention, Pronoun } from '../syntax/parties.js';
import { doubt, misfit } from './refusals.js';

/** Someone or somewhere in the story. There is one object for each. */
export interface Party {
  name: string;
  kind: Exclude<Mention['kind'], 'pronoun'>;
  /** The pronoun that it takes, once that is known. */
  pronoun?: string;
  /** A pronoun has stood for it. */
  isFollowed?: true;
}

export const isPerson = ({ kind }: Party): boolean => kind === 'name' || kind === 'person';
export const isIndividual = (party: Party | undefined): boolean =>
  party !== undefined && isPerson(party) && party.pronoun !== 'they' && party.pronoun !== 'we';
const isThirdPerson = ({ pronoun }: Party) => !['I', 'you', 'we'].includes(pronoun ?? '');

/** Who is in a story, and whom its pronouns can stand for. */
export class Cast {
  private readonly all = new Map<string, Party>();
  /** Those whom a clause has been about. The sister of "her sister gave her 3" is not. */
  private readonly leads = new Set<Party>();

  /** `apart` cannot be meant, as the subject cannot by "him". `isLenient` where only a lead makes sense. */
  resolve(mention: Mention, apart: readonly Party[] = [], isLenient = false): Party {
    if (mention.kind === 'pronoun') return this.referent(mention.pronoun, apart, isLenient);
    const { kind, pronoun, isIndefinite } = mention;
    const owner =
      mention.owner &&
      this.resolve(
        mention.owner,
        [...this.all.values()].filter((one) => one.name.startsWith(`${mention.name} · `)),
        true,
      );
    const name = owner ? `${mention.name} · ${owner.name}` : mention.name;
    // "The box" is the one that was "Tom's box".
    const [namesake, ...others] = [...this.all.values()].filter(
      (one) => one.name.startsWith(`${name} · `) || one.name.endsWith(` ${name}`),
    );
    const known =
      this.all.get(name) ??
      (!isPerson({ name, kind }) && others.length === 0 ? namesake : undefined);
    if (
      known &&
      (isIndefinite
        ? known.kind !== 'person' || this.leads.has(known)
        : pronoun && (known.pronoun ?? pronoun) !== pronoun)
    ) {
      doubt(`whether "${mention.name}" is one or two`);
    }
    if (known) return known;
    const party = { name, kind, pronoun };
    this.all.set(name, party);
    return party;
  }

  /** "They" are a shop or the like, or else all the people, if the story has been about each. */
  everyone(): Party[] {
    const leads = [...this.leads];
    const isAboutAll = [...this.all.values()].every((one) => !isPerson(one) || this.leads.has(one));
    const isGroup = ({ kind, pronoun }: Party) => kind === 'business' || pronoun === 'they';
    const isClear =
      leads.length === 1
        ? leads.every(isGroup)
        : leads.every((one) => isPerson(one) && isThirdPerson(one));
    return isClear && isAboutAll && leads.length > 0 ? leads : doubt('who "they" are');
  }

  get hasLeads(): boolean {
    return this.leads.size > 0;
  }

  addLeads(parties: readonly Party[]): void {
    for (const party of parties) this.leads.add(party);
  }

  private referent(
    pronoun: Pronoun | 'implied',
    apart: readonly Party[],
    isLenient: boolean,
  ): Party {
    const isGendered = pronoun === 'he' || pronoun === 'she';
    const fits = (party: Party) => {
      if (apart.includes(party) || !isThirdPerson(party)) return false;
      if (pronoun === 'it') return !isPerson(party);
      if (!isGendered) return party.kind !== 'place' || this.leads.has(party);
      return (isPerson(party) || party.kind === 'opaque') && (party.pronoun ?? pronoun) === pronoun;
    };
    const candidates = [...this.all.values()].filter(fits);
    const [lead, ...otherLeads] = candidates.filter((party) => this.leads.has(party));
    const isEstablished =
      lead?.isFollowed ?? (isLenient && (!isGendered || lead?.pronoun === pronoun));
    const [only] =
      candidates.length === 1 ? candidates : otherLeads.length === 0 && isEstablished ? [lead] : [];
    if (candidates.length === 0) misfit('a pronoun stands for nobody');
    if (!only) return doubt('whom a pronoun stands for');
    only.isFollowed = true;
    if (isGendered) only.pronoun = pronoun;
    return only;
  }
}
