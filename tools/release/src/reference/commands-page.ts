import { execFileSync } from 'node:child_process';
import { commandScript } from '../workspace.js';

const INTRODUCTION = `<!-- Generated from each command's --help by \`npm run docs\`. -->

# Commands`;

export function commandsPage(): string {
  const sections = ['quaestio', 'quaestio-evaluate'].map(
    (command) => `## ${command}\n\n\`\`\`\n${helpOf(command)}\`\`\``,
  );
  return `${[INTRODUCTION, ...sections].join('\n\n')}\n`;
}

function helpOf(command: string): string {
  return execFileSync(process.execPath, [commandScript(command), '--help'], {
    encoding: 'utf8',
    env: { QUAESTIO_DISABLE_DOTENV: '1' },
  });
}
