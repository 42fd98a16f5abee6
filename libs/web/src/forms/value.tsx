import type { FormQuestion, FormValue } from '@quaestio/contracts';
import { Notation, Prose } from '../maths/maths.js';
import { day, numeral } from '../shell/format.js';
import { formWords } from './words.js';

interface ValueProps {
  of: FormValue;
  type: FormQuestion['type'] | undefined;
}

const MATHEMATICAL: ValueProps['type'][] = ['math', 'number', 'working'];
const MOST_PLACES = 10;
const DATE = /^\d{4}-\d\d-\d\d$/;

/** An answer or a key, for a person to read. */
export function Value({ of, type }: ValueProps) {
  const items = [of]
    .flat()
    .flatMap<Exclude<FormValue, unknown[]>>((item) =>
      type === 'working' ? String(item).split('\n') : item,
    );
  return (
    <span class="value">
      {items.map((item) => (
        <span>
          <Item of={item} type={type} />
        </span>
      ))}
    </span>
  );
}

function Item({ of, type }: ValueProps) {
  if (typeof of === 'number') return <span class="figure">{numeral(of, MOST_PLACES)}</span>;
  const text = String(of);
  if (type === 'yes_no' && /^(?:true|false)$/.test(text)) {
    return <>{text === 'true' ? formWords().yes : formWords().no}</>;
  }
  if (type === 'date' && DATE.test(text)) return <>{day(text)}</>;
  return MATHEMATICAL.includes(type) ? <Notation text={text} /> : <Prose text={text} />;
}
