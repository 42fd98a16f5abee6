import type { Attributes } from '../files/office-package.js';
import { scriptText } from '../layer/script-text.js';

interface MathNode {
  name: string;
  text: string;
  parts: { name: string; text: string }[];
  /** Characters that its properties set, such as a bracket. */
  signs: Record<string, string | undefined>;
}

/** Constructs that a line of text cannot hold for sure. */
const DOUBTFUL = new Set([
  'nary',
  'm',
  'eqArr',
  'acc',
  'bar',
  'limLow',
  'limUpp',
  'sPre',
  'groupChr',
  'phant',
]);
const SIGNS = new Set(['begChr', 'endChr', 'sepChr', 'chr', 'type']);

/** Writes one of Word's equations on a line, as its elements open and close. */
export class Equation {
  isDoubtful = false;
  private readonly stack: MathNode[] = [];

  open(name: string, attributes: Attributes): void {
    const owner = this.stack.at(-2);
    if (owner && SIGNS.has(name)) owner.signs[name] = attributes['m:val'];
    this.isDoubtful ||= DOUBTFUL.has(name) || attributes['m:val'] === 'noBar';
    this.stack.push({ name, text: '', parts: [], signs: {} });
  }

  /** Gives the whole equation once its last element closes. */
  close(content: string): string | undefined {
    const node = this.stack.pop();
    const parent = this.stack.at(-1);
    const text = node?.name === 't' ? content : node && written(node);
    if (!node || !parent) return text ?? '';
    // A fraction straight after a digit may make a mixed number.
    const touches = node.name === 'f' && /[\p{L}\d)]\s*$/u.test(parent.text.slice(-4));
    const isFollower = parent.parts.at(-1)?.name === 'f' && /^\s*[\p{L}\d(]/u.test(text ?? '');
    this.isDoubtful ||= touches || isFollower;
    parent.text += (touches || isFollower ? ' ' : '') + text;
    parent.parts.push({ name: node.name, text: text ?? '' });
    return undefined;
  }
}

function written({ name, text, parts, signs }: MathNode): string {
  const all = (wanted: string) => parts.filter((one) => one.name === wanted).map((one) => one.text);
  const part = (wanted: string) => all(wanted)[0] ?? '';
  const scripts = () => scriptText(part('sub'), 'lowered') + scriptText(part('sup'), 'raised');
  switch (name) {
    case 'f':
      return `(${grouped(part('num'))}/${grouped(part('den'))})`;
    case 'sSup':
    case 'sSub':
    case 'sSubSup':
      return (/[⁰-⁹¹²³]$/.test(part('e')) ? `(${part('e')})` : part('e')) + scripts();
    case 'rad':
      return part('deg')
        ? `(${grouped(part('e'))}^(1/${grouped(part('deg'))}))`
        : `√(${part('e')})`;
    case 'd':
      return (signs.begChr ?? '(') + all('e').join(signs.sepChr ?? '|') + (signs.endChr ?? ')');
    case 'func':
      return `${part('fName')}(${part('e')})`;
    case 'nary':
      return `${signs.chr ?? '∫'}${scripts()} ${part('e')}`;
    case 'm':
      return `[${all('mr').join('; ')}]`;
    case 'mr':
    case 'eqArr':
      return all('e').join(', ');
    default:
      return text;
  }
}

function grouped(text: string): string {
  return /^(?:\d+|\p{L})$/u.test(text) ? text : `(${text})`;
}
