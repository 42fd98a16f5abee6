import { InputError } from '@quaestio/contracts';
import type { Dataset, DatasetItem } from '../dataset/item.js';
import { distinctColumns } from '../dataset/joined-drafts.js';
import { opened, type Sources } from '../files/sources.js';
import type { KeyStyle } from '../key/key-readings.js';
import type { AnswerSheet } from '../responses/answer-sheet.js';
import { AnswerSheets, type SheetOptions } from '../responses/answer-sheets.js';
import { OutputFile } from './output-file.js';
import { QuestionSet } from './question-set.js';
import type { LogOptions } from './record-rows.js';

export interface OutputsOptions extends LogOptions, Pick<SheetOptions, 'keep'> {
  keyStyle?: KeyStyle | undefined;
  /** Gives what is held in place of each question, such as one whose text is on disk. */
  keepItem?: ((item: DatasetItem) => DatasetItem) | undefined;
}

export interface Outputs extends Dataset {
  /** One for each model. */
  sheets: AnswerSheet[];
  /** The harnesses that wrote the files, where they are logs. */
  producers: string[];
}

/**
 * Reads files that hold the questions, their keys and the responses together: the logs of
 * lm-evaluation-harness, Inspect and promptfoo, or plain rows. A repeated question is a further sample.
 */
export async function readOutputs(source: Sources, options: OutputsOptions = {}): Promise<Outputs> {
  const questions = new QuestionSet(options.keepItem);
  const gathered = new AnswerSheets(questions.items, { allowSamples: true, keep: options.keep });
  const warnings = new Set<string>();
  const files: OutputFile[] = [];
  const finishFile = (file: OutputFile | undefined) => {
    file?.finish();
    if (file) gathered.closeFile(file.name);
  };

  for await (const part of opened(source)) {
    let file = files.at(-1);
    if (part.name !== file?.name) {
      finishFile(file);
      files.push((file = new OutputFile(part.name, options, warnings)));
    }
    for await (const batch of file.read(part)) {
      for (const { entry, draft, model, responses } of batch) {
        if (files.length > 1) draft.place = `${file.name}, ${draft.place}`;
        const positions = [questions.positionOf(draft)];
        for (const given of responses)
          gathered.add(entry, { respondent: model }, draft.place, positions, given);
      }
    }
  }
  finishFile(files.at(-1));
  questions.finish();

  if (questions.items.length === 0)
    throw new InputError(
      files[0]?.name ?? 'outputs',
      ['holds no responses to grade.', ...warnings].join(' '),
    );
  return {
    items: questions.items,
    sheets: gathered.finish().sheets,
    producers: [...new Set(files.flatMap(({ producer }) => producer ?? []))],
    columns: distinctColumns(files.flatMap(({ log }) => log.list())),
    warnings: [...warnings],
  };
}
