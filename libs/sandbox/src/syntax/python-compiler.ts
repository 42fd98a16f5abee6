import type { CallOptions, CodeRunner } from '@quaestio/contracts';
import * as v from 'valibot';
import type { Verdict } from './verdict.js';

const SECONDS = 10;

/** The code arrives on stdin, and is compiled but never executed. */
const PROGRAM = `
import json, sys, warnings

def diagnostic(severity, message, line, column):
    return {"severity": severity, "message": message[:300], "line": line, "column": column}

errors = []
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    try:
        compile(sys.stdin.read(), "<code>", "exec", dont_inherit=True)
    except SyntaxError as error:
        errors.append(diagnostic("error", error.msg, error.lineno, error.offset))
    except ValueError as error:
        errors.append(diagnostic("error", str(error), None, None))
notes = [diagnostic("warning", str(each.message), each.lineno, None) for each in caught[:20]]
print(json.dumps(errors + notes))
`;

const Place = v.pipe(
  v.nullable(v.number()),
  v.transform((place) => (place !== null && place > 0 ? place : null)),
);

const ReportSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(
    v.object({
      severity: v.picklist(['error', 'warning']),
      message: v.string(),
      line: Place,
      column: Place,
    }),
  ),
);

/** The verdict of Python's own compiler in the sandbox, or why there is none. */
export async function compilePython(
  source: string,
  sandbox: CodeRunner,
  options: CallOptions,
): Promise<Verdict | { failure: string }> {
  const request = { language: 'python', code: PROGRAM, stdin: source, timeout_seconds: SECONDS };
  const run = await sandbox.run(request, options);
  const report = v.safeParse(ReportSchema, run.stdout);
  if (run.status !== 'completed' || !report.success) {
    return { failure: run.warnings[0] ?? 'It gave up on this code.' };
  }
  return {
    isValid: report.output.every(({ severity }) => severity !== 'error'),
    diagnostics: report.output.map((diagnostic) => ({ code: 'PY-SYNTAX', ...diagnostic })),
    policy: `authoritative: the compiler of ${run.runtime}, in the sandbox. The code was not run.`,
  };
}
