export const HELP = `Scores a question set against its key.

Usage
  quaestio-evaluate DATASET [options]            solve and score
  quaestio-evaluate DATASET --responses FILE     score given answers, or mark a class
  quaestio-evaluate rescore LOG... [options]     grade a harness's log again, and list where it differs
  quaestio-evaluate compare A B... [options]     test the difference between models or runs
  quaestio-evaluate merge REPORT... [options]    join the reports of shards
  quaestio-evaluate worker --queue URL           solve questions from a queue

Input (JSONL, JSON, CSV, TSV, XLSX, Parquet, PDF, DOCX, LaTeX, an image, a question bank or text;
a file, a .gz, a folder or a quoted glob)
  --field NAME=PATH       where a field is: id, question, context, options, answer, accepted, category,
                          response or model. A path may be nested (doc.choices[0]) or joined (a+b)
  --key FILE              a separate answer key
  --key-style STYLE       letter, text, index0 or index1, where keys are ambiguous
  --booklet NAME          which booklet of a key PDF: its number, or a word of its name
  --ocr-language CODES    por, spa or eng, joined by + (default: por+eng)
  --responses FILE        a model's outputs, or a class's sheets with a row per pupil, as Google
                          Forms, Microsoft Forms, Moodle and ZipGrade export them. With it,
                          a bare key such as "1-B 2-A" is enough of a dataset. Repeat it for
                          several models

Logs (lm-evaluation-harness, Inspect, promptfoo, OpenAI's batch output), for rescore and compare
  --scorer NAME           whose verdicts to compare with, where a log has several
  --dataset FILE          the questions and keys, for outputs that lack them

Your own prompt
  --prompt FILE           ask the model this, with {{question}} filled in, and prove nothing
  --temperature N         from 0 (default) to 2; with --repeat, it gives pass@k

Grading given answers
  --strict                allow no rounding, missing unit or prose around an answer
  --form FORM             simplest, factored, expanded, decimal, fraction, mixed, percent,
                          scientific, worked or any (default: as each question asks)
  --places N              the decimal places that answers must be rounded to

Marking a class
  --gradebook FILE        XLSX or CSV: a row a pupil, with points, total and grade
  --gradebook-shape NAME  full (default), moodle or canvas
  --scale N               the top grade (default: 100)
  --review FILE           XLSX or CSV: the undecided answers, with equal ones together
  --decisions FILE        that list, filled in; may be repeated
  --feedback FILE         a page to print, with a sheet for each pupil
  --penalty N             the share of its points that a wrong choice loses: 0.25 or 1/3
  --partial-choices       give part of the points where several options are right
  --wrong-form-credit N   the share earned by a right value in the wrong form or unit
  --annul IDS             annul these questions, such as 3,7
  --annulled RULE         drop (default), or give their points to all
  --attempt RULE          which counts if a pupil answered twice: last (default) or first
  --ignore-column NAME    mark without this column; may be repeated
  --language CODE         pt, es or en, for the files above and the item analysis

Output (a summary goes to stdout, and progress to stderr)
  --output FILE           the JSON report
  --junit FILE            JUnit XML, one test case a question
  --markdown FILE         the summary, as for $GITHUB_STEP_SUMMARY
  --csv FILE              one row an answer
  --html FILE             one offline page with plots and evidence
  --json                  print the JSON report in place of the summary
  --quiet                 show no progress

Gates
  --min-accuracy RATE     from 0 to 1
  --min-coverage RATE     from 0 to 1
  --baseline REPORT       list what regressed, and fail on a significant drop
  --max-regressions N     with --baseline, also fail when more than N questions regress
  --fail-on-suspect-key   fail on any finding of the key audit

Long runs
  --repeat N              ask each question N times, to find unstable ones
  --jobs N                prove or grade in N processes (default: one for each core)
  --resume                go on from the journal of an earlier run
  --journal FILE          where to keep it (default: the user's cache folder)
  --cache DIR             keep the models' replies, and reuse them
  --shard I/N             take every Nth question, from the Ith (1 to N)
  --queue URL             hand the questions to workers through Redis (redis://…)
  --queue-name NAME       keeps runs with different workers apart (default: quaestio)

Exit codes: 0 passed; 1 a gate failed; 2 bad usage or input, or nothing was scored; 130 interrupted.`;
