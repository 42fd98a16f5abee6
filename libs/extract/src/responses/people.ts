import type { PupilIdentity } from '@quaestio/contracts';
import type { ColumnLog } from '../dataset/columns.js';
import { UNKNOWN_MARKS } from '../dataset/columns.js';
import type { Entry } from '../dataset/entry.js';
import type { DatasetItem } from '../dataset/item.js';
import { QuestionFinder } from '../dataset/question-finder.js';
import { versionIn } from '../dataset/versions.js';
import { isClassWord, looksLikeMarks } from '../lexicon/classes/words.js';
import type { Person } from './answer-sheet.js';
import type { Heading } from './headings.js';

type Role = Heading['role'];

const PUPIL_ROLES: Role[] = ['name', 'first_name', 'last_name', 'pupil_id', 'username', 'email'];

/** The columns of a row that say who answered. */
export class PersonColumns {
  private readonly byRole = new Map<Role, number[]>();
  private readonly suspects: number[];

  constructor(readonly headings: readonly Heading[]) {
    const ranked = [...headings.entries()].sort(([, a], [, b]) => (a.rank ?? 0) - (b.rank ?? 0));
    for (const [column, { role }] of ranked) {
      if (!this.byRole.has(role)) this.byRole.set(role, []);
      this.byRole.get(role)?.push(column);
    }
    this.suspects = this.columns('unknown').filter((column) => looksLikeMarks(this.nameOf(column)));
  }

  get namePupils(): boolean {
    return PUPIL_ROLES.some((role) => this.byRole.has(role));
  }

  /** How many names, numbers and addresses a row gives for its pupil. */
  countNames(entry: Entry): number {
    return PUPIL_ROLES.flatMap((role) => this.texts(entry, role)).length;
  }

  isBlankSheet(entry: Entry): boolean {
    const answers = this.columns('answers');
    return answers.length > 0 && !answers.some((column) => entry.isFilled(column));
  }

  columns(role: Role): readonly number[] {
    return this.byRole.get(role) ?? [];
  }

  nameOf(column: number | undefined): string {
    return this.headings[column ?? -1]?.name ?? '';
  }

  text(entry: Entry, role: Role): string | undefined {
    return this.texts(entry, role)[0];
  }

  identityIn(entry: Entry): PupilIdentity {
    const [id, other_id] = new Set(this.texts(entry, 'pupil_id'));
    const named = (['first_name', 'last_name', 'username', 'email', 'group'] as const).map(
      (role) => [role, this.text(entry, role)] as const,
    );
    const fields = [...named, ['id', id], ['other_id', other_id]] as const;
    return Object.fromEntries(fields.filter(([, text]) => text !== undefined));
  }

  private texts(entry: Entry, role: Role): string[] {
    const texts = this.columns(role).map((column) => plainText(entry, column));
    return texts.filter((text) => text !== '' && !namesNobody(text));
  }

  doubtUnknown(entry: Entry, log: ColumnLog): void {
    for (const column of this.suspects) {
      if (entry.isFilled(column)) log.doubt(this.nameOf(column), UNKNOWN_MARKS);
    }
  }
}

function plainText(entry: Entry, column: number): string {
  const value = entry.values[column];
  return typeof value === 'object' ? '' : entry.asText(value, 'a name or an id');
}

/** What an export writes for a pupil whom it does not know. */
function namesNobody(text: string): boolean {
  return /^(?:0+|-)$/.test(text) || isClassWord('anonymous', text);
}

/** Says who answered in each row of one file, and which version of the test they sat. */
export class People {
  private readonly versions: string[];

  private firstVersion: string | undefined;

  constructor(
    private readonly items: readonly DatasetItem[],
    private readonly log: ColumnLog,
    /** By version. Several files may share them. */
    private readonly finders = new Map<string | undefined, QuestionFinder>(),
  ) {
    this.versions = [...new Set(items.flatMap(({ version }) => version ?? []))];
  }

  /** For reading headings, which are the same in every version. */
  get anyFinder(): QuestionFinder {
    return this.finderFor(this.versions.length > 1 ? this.versions[0] : undefined);
  }

  finderFor(version: string | undefined): QuestionFinder {
    const finder = this.finders.get(version) ?? new QuestionFinder(this.items, version);
    this.finders.set(version, finder);
    return finder;
  }

  personIn(entry: Entry, columns: PersonColumns, arePupils: boolean): Person {
    const named = entry.text('respondent');
    if (!arePupils) return { respondent: named ?? null };
    columns.doubtUnknown(entry, this.log);
    const identity = columns.identityIn(entry);
    const { first_name, last_name, username, email, id, other_id } = identity;
    const fullName = [first_name, last_name].filter(Boolean).join(' ') || undefined;
    const name = columns.text(entry, 'name') ?? fullName ?? username ?? email ?? id;
    // Reports and their baselines know a respondent by this field, wherever it tells pupils apart.
    const isKnownBy = named !== undefined && [name, email, id, other_id].includes(named);
    const respondent = (isKnownBy ? named : name) ?? null;
    return { respondent, name, identity, version: this.versionIn(entry, columns) };
  }

  private versionIn(entry: Entry, columns: PersonColumns): string | undefined {
    const { versions } = this;
    const written = columns.text(entry, 'version');
    const version = written === undefined ? undefined : versionIn(written);
    if (version !== undefined && versions.includes(version)) {
      return versions.length > 1 ? version : undefined;
    }
    const heading = columns.nameOf(columns.columns('version')[0]);
    if (versions.length > 1) {
      // A pupil who was away sat no version, and earns nothing in any.
      if (version === undefined && columns.isBlankSheet(entry)) return versions[0];
      const found = version === undefined ? 'names no version' : `has version "${written}"`;
      const remedy = heading ? `correct its "${heading}"` : 'add a "Version" column';
      throw entry.fault(`${found}, and the key has versions ${versions.join(', ')}; ${remedy}`);
    }
    this.firstVersion ??= versions[0] ?? version;
    if (version !== undefined && version !== this.firstVersion) {
      const doubt = `has version "${written}" in ${entry.place}, and the key is that of one version only`;
      this.log.doubt(heading, doubt);
    }
    return undefined;
  }
}
