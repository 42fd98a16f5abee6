import type { Ledger, LedgerEntry } from '@quaestio/contracts';
import { number, Time } from '../../shell/format.js';
import { Panel } from '../../shell/panel.js';
import { Badge, Empty, Figures, Heading, Notice, Table } from '../../shell/parts.js';
import { words } from './words.js';

const MOST_SHOWN = 500;

const tokensOf = ({ input_tokens, output_tokens }: LedgerEntry) => input_tokens + output_tokens;

export function BalancePage({ ledger: { balance, total_tokens, entries } }: { ledger: Ledger }) {
  const say = words();
  const tests = entries.filter(({ es_prueba }) => es_prueba);
  const figures: [string, string][] = [
    [say.left, balance === null ? say.unlimited : number(balance)],
    [say.spent, number(total_tokens)],
    [say.onTests, number(tests.reduce((sum, entry) => sum + tokensOf(entry), 0))],
  ];
  return (
    <Panel title={say.title}>
      <Heading title={say.title} lead={say.lead} />
      {balance !== null && balance <= 0 && <Notice tone="doubt">{say.exhausted}</Notice>}
      <Figures of={figures} />
      {entries.length === 0 ? (
        <Empty title={say.none}>
          <p>{say.noneAdvice}</p>
        </Empty>
      ) : (
        <Table label={say.ledger} columns={say.columns}>
          {entries
            .slice(-MOST_SHOWN)
            .reverse()
            .map((entry) => (
              <Entry entry={entry} />
            ))}
        </Table>
      )}
      {entries.length > MOST_SHOWN && <p class="hint">{say.latestOnly(MOST_SHOWN)}</p>}
    </Panel>
  );
}

function Entry({ entry }: { entry: LedgerEntry }) {
  const say = words();
  return (
    <tr>
      <td>
        <Time at={entry.at} />
      </td>
      <td>
        {purposeOf(entry)} {entry.es_prueba && <Badge tone="info">{say.test}</Badge>}
      </td>
      <td class="muted">{entry.model}</td>
      <td>
        {number(tokensOf(entry))} {entry.estimated && <Badge tone="neutral">{say.estimated}</Badge>}
      </td>
    </tr>
  );
}

/** The ledger keeps its concepts in Spanish, each with the name of its draft or form. */
function purposeOf({ concept }: LedgerEntry): string {
  const say = words();
  const slug = /^(?:Respuesta|Prueba) de formulario \((.+)\)$/.exec(concept)?.[1];
  if (slug) return say.followUp(slug);
  if (concept.startsWith('Generación de preguntas')) return say.drafting;
  return concept.startsWith('Verificación de claves') ? say.checking : concept;
}
