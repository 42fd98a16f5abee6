import type { ReadAs } from '@quaestio/contracts';
import { Latex } from '../../maths/maths.js';
import { numeral } from '../../shell/format.js';
import { questionWords } from './question-words.js';
import { reasonFor } from './refusals.js';
import { shared } from './shared-html.js';

const SHOWN_PLACES = 20;

/** How what has been typed so far would be read. It says nothing of whether that is right. */
export function ReadAsNote({ reading: { error, value, unit, lines } }: { reading: ReadAs }) {
  const say = questionWords();
  if (error) return <p class="unread">{reasonFor(error)}</p>;
  if (value === null) return <></>;
  return (
    <div class="reading">
      <span class="hint">{say.readAs}</span>
      {typeof value === 'number' && (
        <p>
          {numeral(value, SHOWN_PLACES)} {unit}
        </p>
      )}
      {lines.map((line) => (
        <Line {...line} />
      ))}
    </div>
  );
}

const Line = shared(({ text, readings }: ReadAs['lines'][number]) => {
  const say = questionWords();
  const [first, ...others] = readings;
  if (first === undefined) {
    return (
      <p>
        {text} <span class="hint">{say.asWords}</span>
      </p>
    );
  }
  return (
    <p>
      <Latex latex={first} />
      {others.map((latex) => (
        <>
          <span class="hint"> {say.or} </span>
          <Latex latex={latex} />
        </>
      ))}
      {others.length > 0 && <span class="hint unread"> {say.twoReadings}</span>}
    </p>
  );
});
