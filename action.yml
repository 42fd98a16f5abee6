name: Quaestio
description: Scores a question set, a model's outputs or a harness's log against the key, and gates on the result.

inputs:
  dataset:
    description: The questions and their key. It may be a file, a folder or a glob.
  responses:
    description: Outputs to grade, one path a line. Without them, Quaestio solves the questions.
  log:
    description: A log of lm-evaluation-harness, Inspect, promptfoo or OpenAI's batch, to grade again.
  min-accuracy:
    description: The step fails below this accuracy, from 0 to 1.
  baseline:
    description: An earlier report. The step fails on a significant drop.
  arguments:
    description: Any other flags of quaestio-evaluate, one a line, such as --field=answer=gold.
  report-folder:
    description: Where the JSON, JUnit and HTML reports go.
    default: quaestio-report

outputs:
  accuracy:
    description: The share of correct answers, from 0 to 1.
    value: ${{ steps.score.outputs.accuracy }}
  report:
    description: The path of the JSON report.
    value: ${{ steps.score.outputs.report }}

runs:
  using: composite
  steps:
    - name: Build Quaestio
      shell: bash
      working-directory: ${{ github.action_path }}
      run: npm start -- --version
    - name: Score
      id: score
      shell: bash
      # Inputs go through the environment, so no shell ever reads them.
      env:
        ACTION_INPUTS: ${{ toJSON(inputs) }}
      run: node "$GITHUB_ACTION_PATH/tools/action/run.js"
