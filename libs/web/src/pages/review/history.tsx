import type { Correction, Form } from '@quaestio/contracts';
import { numberOf } from '../../forms/paths.js';
import { formWords } from '../../forms/words.js';
import { Prose } from '../../maths/maths.js';
import { Time } from '../../shell/format.js';
import { Table } from '../../shell/parts.js';
import { words } from './words.js';

export function History({ form, corrections }: { form: Form; corrections: Correction[] }) {
  const say = words();
  if (corrections.length === 0) return null;
  return (
    <details class="folding">
      <summary>{say.history}</summary>
      <Table label={say.history} columns={say.columns}>
        {corrections.toReversed().map(({ at, question_id, kind, answer, before, after }) => (
          <tr>
            <td>
              <Time at={at} />
            </td>
            <td>{question_id !== null && numberOf(form, question_id)}</td>
            <td>
              {say.kinds[kind]} {answer && <q class="muted">{answer}</q>}
            </td>
            <td class="muted">
              <Prose text={described(before)} />
            </td>
            <td>
              <Prose text={described(after)} />
            </td>
          </tr>
        ))}
      </Table>
    </details>
  );
}

/** A decision, a key or a marking scheme. Its commonest fields are put in words. */
function described(fields: Record<string, unknown>): string {
  const { results, points } = formWords();
  const verdicts = new Map<unknown, string>([
    ['equivalent', results.right],
    ['different', results.wrong],
    ['undecided', results.undecided],
    [null, results.blank],
  ]);
  const parts = Object.entries(fields).map(([name, value]) => {
    if (name === 'verdict') return verdicts.get(value);
    if (name === 'points') return points(Number(value));
    if (name === 'expected_answer' || name === 'comment') return [value].flat().join(', ');
    return `${name}: ${JSON.stringify(value)}`;
  });
  return parts.join(' · ');
}
