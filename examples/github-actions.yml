# Copy to .github/workflows/ in the repository that holds your questions.
name: Score the questions

on: [pull_request]

permissions:
  contents: read

jobs:
  score:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          # Set this repository variable to the owner/name of your copy of Quaestio.
          repository: ${{ vars.QUAESTIO_REPOSITORY }}
          path: .quaestio
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
          cache-dependency-path: .quaestio/package-lock.json

      - uses: ./.quaestio
        env:
          # Optional: without a model, only what can be proved is answered.
          QUAESTIO_LLM_BASE_URL: ${{ vars.QUAESTIO_LLM_BASE_URL }}
          QUAESTIO_LLM_MODEL: ${{ vars.QUAESTIO_LLM_MODEL }}
          QUAESTIO_LLM_API_KEY: ${{ secrets.QUAESTIO_LLM_API_KEY }}
        with:
          dataset: questions.csv
          min-accuracy: 0.9
          arguments: --fail-on-suspect-key

      # To gate your own tests too, on their failures and on flakiness across reruns:
      # - run: .quaestio/node_modules/.bin/quaestio gate junit/run-2 --history junit/run-1 --max-flaky 0

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: quaestio-report
          path: quaestio-report
