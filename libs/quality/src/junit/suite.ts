import type { TestStatus } from '@quaestio/contracts';
import type { Attributes } from './scan-xml.js';
import { parseSeconds } from './seconds.js';
import type { Fault, UnlistedFailure } from './test-case.js';

/** A `<testsuite>` or `<testsuites>`: what its header claims, and what its test cases show. */
export class Suite {
  readonly name: string | undefined;
  readonly file: string | undefined;
  private readonly counts = { passed: 0, failed: 0, error: 0, skipped: 0 };
  private childSeconds = 0;
  /** The failures and errors that are accounted for, with the reruns that some headers count. */
  private faults = 0;

  constructor(
    private readonly element: string,
    private readonly header: Attributes,
  ) {
    this.name = header.name;
    this.file = header.file;
  }

  get label(): string {
    return this.name ? `<${this.element} name="${this.name}">` : `<${this.element}>`;
  }

  count(status: TestStatus): void {
    this.counts[status] += 1;
  }

  countFaults(count: number): void {
    this.faults += count;
  }

  absorb(child: Suite): void {
    for (const status of ['passed', 'failed', 'error', 'skipped'] as const) {
      this.counts[status] += child.counts[status];
    }
    this.faults += child.faults;
    this.childSeconds += child.claimedSeconds();
  }

  claimedSeconds(): number {
    return parseSeconds(this.header.time) || this.childSeconds;
  }

  /** An `<error>` or `<failure>` of the suite itself, as when its set-up broke. */
  ownFailure(status: 'failed' | 'error', fault: Fault): UnlistedFailure {
    const { name: suite, file, label: name } = this;
    const testCase = {
      name,
      classname: undefined,
      suite,
      file,
      status,
      seconds: 0,
      earlierFailures: 0,
      fault,
    };
    this.faults += 1;
    return { testCase, count: 1, amongPassed: 0 };
  }

  /** What the header counts beyond all that is accounted for. Reporters mix up failures and errors. */
  headerFailure(): UnlistedFailure | undefined {
    const count = this.claim('failures') + this.claim('errors') - this.faults;
    if (count <= 0) return undefined;
    const { passed, failed, error, skipped } = this.counts;
    const unlistedTests = Math.max(0, this.claim('tests') - passed - failed - error - skipped);
    const amongPassed = this.claim('tests') > 0 ? Math.max(0, count - unlistedTests) : 0;
    const message = `The header counts failures or errors that no test case shows: ${count}.`;
    const status = this.claim('failures') > failed ? 'failed' : 'error';
    const failure = this.ownFailure(status, { type: undefined, message, details: '' });
    this.faults += count - 1;
    return { ...failure, count, amongPassed: Math.min(amongPassed, passed) };
  }

  private claim(field: string): number {
    const count = Number(this.header[field]);
    return Number.isSafeInteger(count) && count > 0 ? count : 0;
  }

  disagreements(): string[] {
    const { passed, failed, error, skipped } = this.counts;
    const disabled = Number(this.header.disabled ?? 0);
    // Some reporters count disabled tests among the skipped ones, and some apart.
    const apart = Number(this.header.skipped) + disabled === skipped;
    const found = {
      tests: passed + failed + error + skipped,
      failures: failed,
      errors: error,
      skipped: apart ? skipped - disabled : skipped,
    };
    return Object.entries(found).flatMap(([field, count]) => {
      const claim = this.header[field]?.trim();
      if (!claim || Number(claim) === count) return [];
      return `The header of ${this.label} says ${field}=${claim}, but its test cases give ${count}.`;
    });
  }
}
