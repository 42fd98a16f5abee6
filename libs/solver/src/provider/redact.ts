const MARK = '[redacted]';

/** Local servers are given keys such as "x" or "ollama". An answer may hold such a word by right. */
const PLACEHOLDER = /^(?:[a-z]{1,7}|\d{1,6})$/i;

/** Removes a key from what a provider says about a failure, along with its half-masked form. */
export function redactMessage(message: string, key: string | undefined): string {
  if (key === undefined) return message;
  const whole = PLACEHOLDER.test(key)
    ? message.replace(new RegExp(`\\b${key}\\b`, 'g'), MARK)
    : redactReply(message, key);
  return whole.replace(/\S+/g, (word) => (word.includes('***') ? MARK : word));
}

/** Removes a key from a model's own words. */
export function redactReply(text: string, key: string | undefined): string {
  if (key === undefined || PLACEHOLDER.test(key)) return text;
  const spellings = [key, encodeURIComponent(key), key.replaceAll('/', '\\/')];
  return spellings.reduce((rest, spelling) => rest.replaceAll(spelling, MARK), text);
}
