// What Quaestio's packages share with each other. It is not public: see docs/libraries.md.
export { decodeText } from './decode-text.js';
export { errorMessage } from './errors.js';
export {
  Count,
  described,
  filledText,
  Index,
  integerBetween,
  Lines,
  Proportion,
  text,
} from './fields.js';
export { MaterialName } from './materials.js';
export { hasKey, localLocation, optionFaults, optionLabel, questionId } from './question.js';
export { isDotenvDisabled } from './settings.js';
export { fold, printable, withoutTerminalCodes } from './text.js';
