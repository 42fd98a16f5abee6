import type { PropsWithChildren } from 'hono/jsx';
import { Panel } from '../shell/panel.js';
import { Heading, Tabs } from '../shell/parts.js';
import { solvingWords } from './words.js';

const PATHS = { solve: '/solve', working: '/solve/working', practice: '/solve/practice' };
type Tool = keyof typeof PATHS;

/** A tool's page, with the question filled in. */
export function toolPath(tool: Tool, question = ''): string {
  return question === '' ? PATHS[tool] : `${PATHS[tool]}?${new URLSearchParams({ question })}`;
}

/** What the three tools have around them. Each has the folder of its name. */
export function SolvingFrame({ tool, children }: PropsWithChildren<{ tool: Tool }>) {
  const say = solvingWords();
  const tabs = (Object.keys(PATHS) as Tool[]).map((name) => ({
    href: toolPath(name),
    label: say[name],
    isCurrent: name === tool,
  }));
  return (
    <Panel title={say[tool]} section="solve" width="narrow" uses={[tool]}>
      <div class="stack screen-only">
        <Heading title={say.title} lead={say.lead} />
        <Tabs label={say.title} tabs={tabs} />
      </div>
      {children}
    </Panel>
  );
}
