import type { SearchHit } from '@quaestio/contracts';
import { Prose } from '../../maths/maths.js';

export function Passages({ label, hits }: { label: string; hits: SearchHit[] }) {
  return (
    <section class="stack tight">
      <h2>{label}</h2>
      <ul class="card rows">
        {hits.map(({ snippet, citation, source, heading }) => (
          <li class="stack tight">
            <Prose text={snippet} />
            <p class="hint">{[citation ?? source, heading].filter(Boolean).join(' · ')}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
