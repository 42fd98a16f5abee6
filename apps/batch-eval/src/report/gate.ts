import type { GateCheck, GateResult } from '@quaestio/contracts';
import { checkThresholds, gateResult } from '@quaestio/quality';
import type { Summary } from '@quaestio/verifier';
import type { Fault } from '../scoring/audit.js';
import type { Comparison } from '../scoring/baseline.js';
import type { Baseline } from './stored-report.js';

export interface Gates {
  minAccuracy?: number;
  minCoverage?: number;
  baseline?: Baseline;
  maxRegressions?: number;
  failOnSuspectKey?: boolean;
}

/** The part of a report that the gates judge. */
interface Results {
  summary: Summary;
  audit: readonly Fault[];
  baseline: Comparison | null;
}

const SIGNIFICANCE = 0.05;

export function applyGates(gates: Gates, { summary, audit, baseline }: Results): GateResult {
  const { evaluated: total, accuracy, coverage } = summary;
  const checks = checkThresholds(
    { total, accuracy, coverage },
    {
      min_tests: total === 0 ? 1 : undefined,
      min_accuracy: gates.minAccuracy,
      min_coverage: gates.minCoverage,
    },
  );
  if (gates.failOnSuspectKey)
    checks.push(atMost('suspect_keys', 'Findings of the key audit', audit.length, 0));
  if (baseline) checks.push(pairedTest(baseline));
  if (baseline && gates.maxRegressions !== undefined) {
    checks.push(
      atMost('max_regressions', 'Regressions', baseline.regressed.length, gates.maxRegressions),
    );
  }
  return gateResult(checks);
}

function atMost(name: string, label: string, actual: number, limit: number): GateCheck {
  const passed = actual <= limit;
  const reason = `${label}: ${actual}, ${passed ? 'within' : 'above'} the maximum of ${limit}.`;
  return { name, passed, actual, limit, reason };
}

function pairedTest({ compared, regressed, improved, p_value }: Comparison): GateCheck {
  const isDrop = p_value < SIGNIFICANCE;
  const changes = `${regressed.length} regressed and ${improved.length} improved of ${compared}`;
  const verdict = `${isDrop ? 'a' : 'no'} significant drop (p = ${Number(p_value.toPrecision(2))})`;
  const reason =
    compared === 0 ? 'Baseline: no answer could be paired.' : `Baseline: ${changes}, ${verdict}.`;
  return {
    name: 'baseline',
    passed: compared > 0 && !isDrop,
    actual: p_value,
    limit: SIGNIFICANCE,
    reason,
  };
}
