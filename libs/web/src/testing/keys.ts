import { randomUUID } from 'node:crypto';

/** Stands in for the server's keys. Its own tests put these pages on the real store. */
export function keysInMemory() {
  const records = [];
  return {
    list: () => records,
    create(holder) {
      const created_at = new Date().toISOString();
      const record = { ...holder, id: String(records.length), created_at, revoked_at: null };
      records.push(record);
      return { ...record, key: `qk_${record.id}_${randomUUID()}` };
    },
    revoke: (id) => (records[id].revoked_at = new Date().toISOString()),
    change: async (work) => work(),
  };
}
