import { InputError, type TestStatus } from '@quaestio/contracts';
import type { Attributes, XmlVisitor } from './scan-xml.js';
import { parseSeconds } from './seconds.js';
import { Suite } from './suite.js';
import { type Fault, isFailing, type TestCase, type UnlistedFailure } from './test-case.js';

const RESULT_ELEMENTS = new Map<string, TestStatus>([
  ['error', 'error'],
  ['failure', 'failed'],
  ['skipped', 'skipped'],
]);

/** CTest and GoogleTest may give a result in an attribute alone. */
const STATUS_WORDS = new Map<string | undefined, TestStatus>([
  ['disabled', 'skipped'],
  ['notrun', 'skipped'],
  ['skipped', 'skipped'],
  ['fail', 'failed'],
  ['failed', 'failed'],
  ['error', 'error'],
]);

/** Surefire's header may count each of these, beside the result that decided. */
const FAULT_ELEMENT = /^(?:failure|error|(?:flaky|rerun)(?:Failure|Error))$/;
/** CTest writes a test that it could not start as a skip too, and only these are skips by choice. */
const CTEST_SKIP = /^SKIP_/;

interface OpenCase {
  testCase: TestCase;
  statusWord: string | undefined;
  /** CTest's mark. GoogleTest's and Bazel's comes with a `result`. */
  isNotRun: boolean;
  faults: number;
  /** Why CTest could not start it. */
  obstacle?: Fault;
}

const SEVERITY: Record<TestStatus, number> = { passed: 0, skipped: 1, failed: 2, error: 3 };

/** Turns a report's elements into test cases, one for each `<testcase>` at any depth. */
export class ReportReader implements XmlVisitor {
  readonly warnings: string[] = [];
  readonly unlisted: UnlistedFailure[] = [];
  /** The time that the outermost suites claim, for reports whose test cases have none. */
  claimedSeconds = 0;

  private readonly elements: string[] = [];
  private readonly suites: Suite[] = [];
  private readonly cases: OpenCase[] = [];
  private listener: { fault: Fault; depth: number } | undefined;
  private firstElement: string | undefined;
  private isJunit = false;

  constructor(private readonly onCase: (testCase: TestCase) => void) {}

  open(name: string, attributes: Attributes): void {
    this.firstElement ??= name;
    const parent = this.elements.at(-1);
    this.elements.push(name);
    if (name === 'testcase') this.openCase(attributes);
    else if (isSuite(name)) this.suites.push(new Suite(name, attributes));
    else if (parent === 'testcase') this.openResult(name, attributes);
    else if (isSuite(parent) && (name === 'error' || name === 'failure'))
      this.openSuiteFault(name, attributes);
  }

  text(text: string): void {
    if (this.listener) this.listener.fault.details += text;
  }

  close(): void {
    if (this.listener?.depth === this.elements.length) this.listener = undefined;
    const name = this.elements.pop();
    if (name === 'testcase') this.closeCase();
    else if (isSuite(name)) this.closeSuite();
  }

  requireJunit(): void {
    if (this.isJunit) return;
    const remedy = `is not a JUnit report: its root is <${this.firstElement}>, with no <testsuite> or <testcase>`;
    throw new InputError('xml', remedy);
  }

  private openCase(attributes: Attributes): void {
    const suite = this.suites.at(-1);
    const testCase: TestCase = {
      name: attributes.name ?? '',
      classname: attributes.classname ?? attributes.class,
      suite: suite?.name,
      file: attributes.file ?? suite?.file,
      status: 'passed',
      seconds: parseSeconds(attributes.time),
      earlierFailures: 0,
      fault: undefined,
    };
    const statusWord = attributes.status?.toLowerCase();
    const isNotRun = statusWord === 'notrun' && attributes.result === undefined;
    this.cases.push({ testCase, statusWord, isNotRun, faults: 0 });
  }

  private openSuiteFault(name: 'error' | 'failure', { type, message = '' }: Attributes): void {
    const suite = this.suites.at(-1) as Suite;
    const fault = { type, message, details: '' };
    this.unlisted.push(suite.ownFailure(name === 'error' ? 'error' : 'failed', fault));
    this.warnings.push(
      `${suite.label} holds <${name}> outside its test cases${message ? `: ${message}` : '.'}`,
    );
    this.listen(fault);
  }

  private openResult(name: string, { type, message = '' }: Attributes): void {
    const open = this.cases.at(-1);
    if (!open) return;
    const { testCase } = open;
    if (FAULT_ELEMENT.test(name)) open.faults += 1;
    if (name === 'skipped' && open.isNotRun && message !== '' && !CTEST_SKIP.test(message)) {
      open.obstacle = { type, message, details: '' };
    } else if (name === 'system-out' && open.obstacle) this.listen(open.obstacle);
    const status = RESULT_ELEMENTS.get(name);
    if (name === 'flakyFailure' || name === 'flakyError') testCase.earlierFailures += 1;
    else if (status && SEVERITY[status] > SEVERITY[testCase.status]) {
      testCase.status = status;
      if (status === 'skipped') return;
      testCase.fault = { type, message, details: '' };
      this.listen(testCase.fault);
    } else if (name === 'system-out' && testCase.fault && isSilent(testCase.fault)) {
      // CTest leaves <failure> empty, and only the output says what went wrong.
      this.listen(testCase.fault);
    }
  }

  private listen(fault: Fault): void {
    this.listener = { fault, depth: this.elements.length };
  }

  private closeCase(): void {
    const closed = this.cases.pop();
    if (!closed) return;
    const { testCase, statusWord, faults, obstacle } = closed;
    if (testCase.status === 'passed') testCase.status = STATUS_WORDS.get(statusWord) ?? 'passed';
    this.isJunit = true;
    this.suites.at(-1)?.count(testCase.status);
    this.suites.at(-1)?.countFaults(Math.max(faults, Number(isFailing(testCase.status))));
    this.onCase(obstacle ? { ...testCase, status: 'error', fault: obstacle } : testCase);
  }

  private closeSuite(): void {
    const suite = this.suites.pop();
    if (!suite) return;
    this.isJunit = true;
    this.warnings.push(...suite.disagreements());
    const hidden = suite.headerFailure();
    if (hidden) this.unlisted.push(hidden);
    const parent = this.suites.at(-1);
    if (parent) parent.absorb(suite);
    else this.claimedSeconds += suite.claimedSeconds();
  }
}

function isSuite(name: string | undefined): boolean {
  return name === 'testsuite' || name === 'testsuites';
}

function isSilent({ message, details }: Fault): boolean {
  return message === '' && details.trim() === '';
}
