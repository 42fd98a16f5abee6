import type { SessionHeading, SessionStatus } from '@quaestio/contracts';
import { Badge } from '../shell/parts.js';
import { formWords } from './words.js';

const TONES = { active: 'info', completed: 'neutral', blocked: 'bad', expired: 'doubt' } as const;

export function nameOf({ respondent, session_id }: SessionHeading): string {
  return respondent ?? formWords().unnamed(session_id);
}

export function StatusBadge({ status }: { status: SessionStatus }) {
  return <Badge tone={TONES[status]}>{formWords().statuses[status]}</Badge>;
}
