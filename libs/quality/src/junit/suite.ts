import type { TestStatus } from '@quaestio/contracts';
import type { Attributes } from './scan-xml.js';
import { parseSeconds } from './seconds.js';

/** A `<testsuite>` or `<testsuites>`: what its header claims, and what its test cases show. */
export class Suite {
  readonly name: string | undefined;
  readonly file: string | undefined;
  private readonly counts = { passed: 0, failed: 0, error: 0, skipped: 0 };
  private childSeconds = 0;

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

  absorb(child: Suite): void {
    for (const status of ['passed', 'failed', 'error', 'skipped'] as const) {
      this.counts[status] += child.counts[status];
    }
    this.childSeconds += child.claimedSeconds();
  }

  claimedSeconds(): number {
    return parseSeconds(this.header.time) || this.childSeconds;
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
