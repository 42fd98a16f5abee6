import { LANGUAGES } from '@quaestio/contracts';
import type { Element, Node } from '../markup/element.js';

const BLOCK = /\{\s*mlang\s([\w, -]{1,200})\}((?:(?!\{\s*mlang).)*)\{\s*mlang\s*\}/gis;

/**
 * Keeps one language of a question that Moodle's filters show in several: the first that Quaestio
 * reads, and then the same one for its options.
 */
export class OneLanguage {
  private chosen: string | undefined;

  /** Blocks written as `{mlang en}…{mlang}`. */
  inText(text: string): string {
    const codesOf = (list = '') => list.split(',').map(baseOf);
    const language = this.among([...text.matchAll(BLOCK)].flatMap(([, list]) => codesOf(list)));
    return text.replace(BLOCK, (_block, list: string, content: string) =>
      codesOf(list).includes(language) ? content : '',
    );
  }

  /** Neighbours written as `<span lang="en" class="multilang">`, each in another language. */
  inNodes(nodes: readonly Node[]): Node[] {
    const kept: Node[] = [];
    for (let at = 0; at < nodes.length; at++) {
      const versions = new Map<string, Element>();
      for (let next = at; next < nodes.length; next++) {
        const node = nodes[next] as Node;
        if (versions.size > 0 && typeof node === 'string' && node.trim() === '') continue;
        if (!isVersion(node) || versions.has(node.attributes.lang ?? '')) break;
        versions.set(node.attributes.lang ?? '', node);
        at = next;
      }
      const node = this.chosenOf(versions) ?? (nodes[at] as Node);
      kept.push(
        typeof node === 'string' ? node : { ...node, children: this.inNodes(node.children) },
      );
    }
    return kept;
  }

  private chosenOf(versions: ReadonlyMap<string, Element>): Element | undefined {
    const language = this.among([...versions.keys()].map(baseOf));
    return [...versions].find(([code]) => baseOf(code) === language)?.[1];
  }

  private among(codes: readonly string[]): string {
    const known = codes.find((code) => LANGUAGES.some((language) => language === code));
    this.chosen ??= known;
    const preferred = [this.chosen, 'other', known].find((code) => code && codes.includes(code));
    return preferred ?? codes[0] ?? '';
  }
}

function isVersion(node: Node): node is Element {
  if (typeof node === 'string' || !node.attributes.lang) return false;
  return node.name === 'lang' || /\bmultilang\b/.test(node.attributes.class ?? '');
}

function baseOf(code: string): string {
  return code
    .trim()
    .toLowerCase()
    .replace(/[_-].*/, '');
}
