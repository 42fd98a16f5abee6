import { raw } from 'hono/html';
import type { JSX } from 'hono/jsx/jsx-runtime';
import { currentVisit } from '../../shell/visit.js';

const KEPT_CHARS = 2_000_000;

/**
 * A class is shown the same questions, and typesetting them is most of a page's cost. This renders
 * a part once for each language and props, so the part must depend on nothing else.
 */
export function shared<Props extends object>(Part: (props: Props) => JSX.Element) {
  const known = new Map<string, string>();
  let chars = 0;
  return (props: Props) => {
    const name = currentVisit().var.language + JSON.stringify(props);
    let html = known.get(name);
    if (html === undefined) {
      html = String(Part(props));
      chars += name.length + html.length;
      if (chars > KEPT_CHARS) {
        known.clear();
        chars = 0;
      }
      known.set(name, html);
    }
    return raw(html);
  };
}
