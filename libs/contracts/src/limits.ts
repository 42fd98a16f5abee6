const MIB = 1024 * 1024;

/** Every size past which Quaestio refuses an input. */
export const LIMITS = {
  questionChars: 100_000,
  contextChars: 1_000_000,
  options: 100,
  optionChars: 20_000,
  attachments: 20,
  responseChars: 4_000_000,
  batchQuestions: 500,
  messageBytes: 64 * MIB,
  searchResults: 20,
  materialChars: 32_000_000,
  materialNameChars: 1000,
  legacyStoreBytes: 500 * MIB,
  codeBytes: 32_000,
  codeTimeoutSeconds: 15,
  testReportBytes: 256 * MIB,
  testRuns: 200,
  datasetBytes: 256 * MIB,
  evaluationReportBytes: 500 * MIB,
  sheetCells: 20_000_000,
  unzippedBytes: 256 * MIB,
  documentBytes: 200 * MIB,
  examTextChars: 10_000_000,
  pdfPages: 2_000,
  imagePixels: 120_000_000,
} as const;
