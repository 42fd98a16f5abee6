import { zipSync } from 'fflate';

export function file(content: string | Uint8Array, name = 'exam') {
  return { name, bytes: typeof content === 'string' ? Buffer.from(content) : content };
}

export function jsonl(...records: unknown[]) {
  return records.map((record) => JSON.stringify(record)).join('\n');
}

export function zipOf(files: Record<string, string>) {
  const entries = Object.entries(files).map(([path, text]) => [
    path,
    Uint8Array.from(Buffer.from(text)),
  ]);
  return zipSync(Object.fromEntries(entries));
}
