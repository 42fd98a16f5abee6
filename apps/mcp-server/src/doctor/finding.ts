export interface Finding {
  name: string;
  /** `off` is a choice; `problem` is a fault, and fails the command. */
  state: 'ok' | 'off' | 'problem';
  detail: string;
}
