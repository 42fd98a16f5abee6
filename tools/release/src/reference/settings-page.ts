import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../workspace.js';

const ASSIGNMENT = /^(?:# )?([A-Z_]+)=(.*)$/gm;

const INTRODUCTION = `<!-- Generated from .env.example by \`npm run docs\`. -->

# Configuration

No setting is required. Give settings as environment variables, or in a \`.env\` file in the working
directory, for which [.env.example](../.env.example) is a start. The environment wins over the file, and
\`QUAESTIO_DISABLE_DOTENV\` turns the file off. An empty value counts as unset. \`quaestio doctor\` shows
what is in effect.`;

export const readExample = () => readFileSync(join(ROOT, '.env.example'), 'utf8');

/** Each setting that a text assigns, commented out or not, with its value. */
export function settingsIn(text: string): [name: string, value: string][] {
  return [...text.matchAll(ASSIGNMENT)].map(([, name = '', value = '']) => [name, value]);
}

export function settingsPage(): string {
  const [, ...paragraphs] = readExample().trim().split('\n\n');
  return `${[INTRODUCTION, ...paragraphs.map(asMarkdown)].join('\n\n')}\n`;
}

/** A paragraph of the example is a heading, a remark, or a remark above the settings that it describes. */
function asMarkdown(paragraph: string): string {
  if (paragraph.startsWith('## ')) return paragraph;
  const remark = paragraph.replace(ASSIGNMENT, '').replace(/^# /gm, '').trim();
  const settings = settingsIn(paragraph).map(([name, value]) =>
    value ? `\`${name}\` (default \`${value}\`)` : `\`${name}\``,
  );
  return settings.length > 0 ? `- ${settings.join(', ')}: ${remark}` : remark;
}
