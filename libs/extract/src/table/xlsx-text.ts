import type { Attributes } from '../markup/element.js';

const PLAIN = '0123456789+-()';
const SCRIPTS: Record<string, { digits: string; mark: string } | undefined> = {
  superscript: { digits: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾', mark: '^' },
  subscript: { digits: '₀₁₂₃₄₅₆₇₈₉₊₋₍₎', mark: '_' },
};

/** Gathers a cell's runs of text, so that a raised 2 in x² stays raised. */
export class RichText {
  private text = '';
  private alignment = '';
  private isPhonetic = false;

  open(name: string, attributes: Attributes): void {
    if (name === 'vertAlign') this.alignment = attributes.val ?? '';
    else if (name === 'rPh') this.isPhonetic = true;
  }

  close(name: string, text: string): void {
    if (name === 't' && !this.isPhonetic) this.text += aligned(unescaped(text), this.alignment);
    else if (name === 'r') this.alignment = '';
    else if (name === 'rPh') this.isPhonetic = false;
  }

  take(): string {
    const { text } = this;
    this.text = '';
    return text;
  }
}

function unescaped(text: string): string {
  const decode = (_: string, code: string) => String.fromCharCode(parseInt(code, 16));
  return text.replace(/_x([\dA-F]{4})_/gi, decode);
}

function aligned(text: string, alignment: string): string {
  const script = SCRIPTS[alignment];
  const run = text.trim();
  if (!script || run === '') return text;
  const shifted = [...run].map((character) => script.digits[PLAIN.indexOf(character)]);
  const written = shifted.every(Boolean) ? shifted.join('') : `${script.mark}(${run})`;
  return text.replace(run, () => written);
}
