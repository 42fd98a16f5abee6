const SETUP_LINE = /\\n\\"setup\\": (?:(?!\\n).)*/;
const SETUP_PROPERTY = /"setup":\{"type":"string","description":"(?:[^"\\]|\\.)*"\},/;

/**
 * The body that release 0.2.0 sent for the same question. It asked for no set-up of a story, and a
 * reply without one is still good.
 */
export function asRelease020Sent(body: string): string {
  return body
    .replace(SETUP_LINE, '')
    .replace(SETUP_PROPERTY, '')
    .replace('"required":["setup",', '"required":[');
}
