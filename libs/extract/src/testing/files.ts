export function file(content: string | Uint8Array, name = 'exam') {
  return { name, bytes: typeof content === 'string' ? Buffer.from(content) : content };
}

export function jsonl(...records: unknown[]) {
  return records.map((record) => JSON.stringify(record)).join('\n');
}
