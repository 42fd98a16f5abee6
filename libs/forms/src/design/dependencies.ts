import {
  type FormQuestion,
  type FormValue,
  InputError,
  type Language,
  type NewFormQuestion,
} from '@quaestio/contracts';
import { fold } from '../lexicon/lexicons.js';
import { isBlank, readValue } from '../reading/read-value.js';

type Dependency = NonNullable<FormQuestion['depends_on']>;
type Linked = Pick<NewFormQuestion, 'depends_on'> & { id: number };

/** Each id is used once, and each dependency is on an earlier question, so none is a cycle. */
export function checkDependencies(questions: readonly Linked[]): void {
  const parents = new Map<number, number | undefined>();
  questions.forEach(({ id, depends_on }, at) => {
    if (parents.has(id)) throw new InputError(`questions.${at}.id`, `${id} is used twice`);
    parents.set(id, depends_on?.question_id);
  });
  const earlier = new Set<number>();
  questions.forEach(({ id }, at) => {
    const parent = parents.get(id);
    if (parent !== undefined && !earlier.has(parent)) {
      throw new InputError(`questions.${at}.depends_on`, whyNotEarlier(id, parent, parents));
    }
    earlier.add(id);
  });
}

function whyNotEarlier(id: number, parent: number, parents: Map<number, number | undefined>) {
  if (!parents.has(parent)) return `there is no question ${parent}`;
  const path = [id];
  let next: number | undefined = parent;
  for (; next !== undefined && !path.includes(next); next = parents.get(next)) path.push(next);
  return next === undefined
    ? `question ${parent} comes later; put it before question ${id}`
    : `makes a cycle (${[...path, next].join(' → ')}); depend on an earlier question`;
}

export function defineDependency(
  { question_id, equals, min, max }: NonNullable<NewFormQuestion['depends_on']>,
  parent: FormQuestion,
  language: Language | null,
  field: string,
): Dependency {
  const refusal = (remedy: string) => new InputError(`${field}.depends_on`, remedy);
  if ((min != null || max != null) && parent.type !== 'number') {
    throw refusal(`min and max need a number question, and ${question_id} is ${parent.type}`);
  }
  if (parent.variants && (equals != null || min != null || max != null)) {
    throw refusal(`can set no condition on question ${question_id}, which differs for each pupil`);
  }
  if (min != null && max != null && min > max) throw refusal('min must not be above max');
  const values = (equals == null || isBlank(equals) ? [] : [equals].flat()).flatMap((value) => {
    const reading = readValue(parent, value, language);
    if (reading.ok) return reading.value;
    throw refusal(`equals is no answer to question ${question_id}. ${reading.refusal.message}`);
  });
  return {
    question_id,
    ...(values.length > 0 && { equals: values }),
    ...(min != null && { min }),
    ...(max != null && { max }),
  };
}

/** With no condition, any answer will do. A skipped question meets none. */
export function meets(value: FormValue | null, dependency: Dependency, parent: FormQuestion) {
  if (value === null) return false;
  const { equals, min = -Infinity, max = Infinity } = dependency;
  if (typeof value === 'number' && (value < min || value > max)) return false;
  const plain = (item: FormValue) => (parent.type === 'text' ? fold(String(item)) : item);
  const given = [value].flat().map(plain);
  return equals?.some((wanted) => given.includes(plain(wanted))) ?? true;
}
