import { every } from 'hono/combine';
import { createMiddleware } from 'hono/factory';
import { KIB, limitRate, limitSize } from '../../access/limits.js';
import type { Visit } from '../../shell/visit.js';
import { tokenOf } from './visitor.js';

/** Each is for one minute. An address may be a school of two thousand pupils, all typing. */
const OF_AN_ADDRESS = { requests: 60_000, starts: 3000, uploads: 1000 };
const OF_A_RESPONDENT = { requests: 600, uploads: 20 };

/** The longest answer, with every character escaped. */
const ANSWER_BYTES = 256 * KIB;
const UPLOAD_WRAPPING_BYTES = 16 * KIB;

/** A respondent's own limit comes first, so that one pupil cannot use up the school's. */
export function respondentLimits(attachmentMaxKb: number) {
  return {
    requests: every(limitRespondent(OF_A_RESPONDENT.requests), limitRate(OF_AN_ADDRESS.requests)),
    starts: limitRate(OF_AN_ADDRESS.starts),
    text: limitSize(ANSWER_BYTES),
    uploads: every(
      limitRespondent(OF_A_RESPONDENT.uploads),
      limitRate(OF_AN_ADDRESS.uploads),
      limitSize(attachmentMaxKb * KIB + UPLOAD_WRAPPING_BYTES),
    ),
  };
}

/** Those who have no token yet are counted by their address alone. */
function limitRespondent(perMinute: number) {
  const limit = limitRate(perMinute, tokenOf);
  return createMiddleware<Visit>((visit, next) => (tokenOf(visit) ? limit(visit, next) : next()));
}
