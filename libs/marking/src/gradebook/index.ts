export { gradebookCsv, gradebookXlsx } from './files.js';
export { type Cell, GRADEBOOK_SHAPES, type GradebookOptions, gradebookRows } from './rows.js';
