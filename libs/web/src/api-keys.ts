export interface ApiKey {
  id: string;
  user: string;
  type: 'agent' | 'export';
  label: string | null;
  created_at: string;
  revoked_at: string | null;
}

/** The keys of the server that the pages are mounted on. */
export interface ApiKeys {
  list(): ApiKey[];
  create(holder: Pick<ApiKey, 'user' | 'type' | 'label'>): ApiKey & { key: string };
  revoke(id: string): unknown;
  /** Runs `create` or `revoke` once the store can be written. */
  change<Result>(work: () => Result): Promise<Result>;
}
