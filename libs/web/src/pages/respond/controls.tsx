import type { AskedQuestion, OwnAnswer, PublicForm } from '@quaestio/contracts';
import { FORM_LIMITS, optionLabel } from '@quaestio/contracts/internal';
import { formWords } from '../../forms/words.js';
import { Prose } from '../../maths/maths.js';
import { number } from '../../shell/format.js';
import { Icon } from '../../shell/icons.js';
import { shellWords } from '../../shell/words.js';
import { questionWords } from './question-words.js';
import { refusalWords } from './refusal-words.js';

interface ControlProps {
  /** Of the question's card. */
  id: string;
  form: PublicForm;
  question: AskedQuestion;
  answer: OwnAnswer | null;
}

const AS_TYPED = {
  autocomplete: 'off',
  autocapitalize: 'off',
  autocorrect: 'off',
  spellcheck: false,
} as const;

export function Control(props: ControlProps) {
  const { question, answer } = props;
  switch (question.type) {
    case 'yes_no':
    case 'single_choice':
    case 'multiple_choice':
      return <Choices {...props} />;
    case 'date':
      return <input type="date" {...fieldOf(props)} value={String(answer?.value ?? '')} />;
    case 'text':
      return (
        <textarea rows={2} {...fieldOf(props)} spellcheck={!props.form.is_quiz}>
          {typedIn(answer)}
        </textarea>
      );
    case 'number':
      return <NumberField {...props} />;
    case 'math':
    case 'working':
      return <MathField {...props} />;
    case 'file':
      return <FileField {...props} />;
  }
}

const typedIn = (answer: OwnAnswer | null) => String(answer?.typed ?? '');

function fieldOf({ id }: ControlProps) {
  const maxlength = FORM_LIMITS.answerChars;
  return {
    name: 'answer',
    maxlength,
    'aria-labelledby': `${id}-stem`,
    'aria-describedby': `${id}-note`,
  };
}

function Choices({ id, form, question, answer }: ControlProps) {
  const say = questionWords();
  const isSeveral = question.type === 'multiple_choice';
  const chosen = [answer?.value ?? []].flat().map(String);
  const options = question.options?.map((option) => [option, option]) ?? [
    ['true', formWords().yes],
    ['false', formWords().no],
  ];
  return (
    <div class="stack tight">
      {isSeveral && <p class="hint">{say.several}</p>}
      <div
        class="stack tight"
        role={isSeveral ? 'group' : 'radiogroup'}
        aria-labelledby={`${id}-stem`}
      >
        {options.map(([value = '', label = ''], at) => (
          <label class="choice option">
            <input
              type={isSeveral ? 'checkbox' : 'radio'}
              name={isSeveral ? 'choices' : 'answer'}
              value={value}
              checked={chosen.includes(value)}
            />
            {question.options && form.is_quiz && <span class="muted">{optionLabel(at)}</span>}
            <span lang={(question.options && form.language) ?? undefined}>
              <Prose text={label} />
            </span>
          </label>
        ))}
      </div>
      {!isSeveral && (
        <button type="button" class="button small quiet clear" data-clears>
          {say.clear}
        </button>
      )}
    </div>
  );
}

/** A phone's number pad has no minus sign, bar or unit. */
function NumberField(props: ControlProps) {
  const say = questionWords();
  const { min, max } = props.question;
  const bounds = [
    min !== undefined && say.atLeast(number(min, 10)),
    max !== undefined && say.atMost(number(max, 10)),
  ];
  return (
    <div class="stack tight">
      <input
        {...fieldOf(props)}
        {...AS_TYPED}
        value={typedIn(props.answer)}
        placeholder={say.aNumber}
      />
      {bounds.some(Boolean) && <p class="hint">{bounds.filter(Boolean).join(' ')}</p>}
    </div>
  );
}

function MathField(props: ControlProps) {
  const say = questionWords();
  const { type, form } = props.question;
  const field = { ...fieldOf(props), ...AS_TYPED };
  const wanted = form && say.forms[form];
  return (
    <div class="stack tight">
      {type === 'working' && <p class="hint">{say.aLineAStep}</p>}
      {wanted && <p class="hint">{wanted}</p>}
      {type === 'working' ? (
        <textarea rows={4} {...field}>
          {typedIn(props.answer)}
        </textarea>
      ) : (
        <input {...field} value={typedIn(props.answer)} />
      )}
      <div class="stack tight" data-math-lines={say.line} hidden />
      <div class="cluster apart">
        <span class="hint plain-hint">{say.asText}</span>
        <button type="button" class="button small" data-adds-line hidden>
          <Icon name="plus" />
          {say.addLine}
        </button>
        <button type="button" class="button small" data-keyboard aria-pressed="false">
          <span class="root" aria-hidden="true">
            √x
          </span>
          {say.keyboard}
        </button>
      </div>
    </div>
  );
}

function FileField({ id, form, question, answer }: ControlProps) {
  const say = questionWords();
  const endings = (question.allowed_extensions ?? []).map((extension) => `.${extension}`);
  return (
    <label class="drop">
      <Icon name="upload" />
      <strong data-file-name>{answer?.file_name ?? shellWords().chooseFile}</strong>
      <span class="hint">
        {say.files(endings.join(', '), number(form.attachment_max_kb / 1024))}
      </span>
      <input
        type="file"
        name="file"
        accept={endings.join()}
        aria-describedby={`${id}-stem ${id}-note`}
        data-most-bytes={form.attachment_max_kb * 1024}
        data-too-large={refusalWords().codes.attachment_too_large}
      />
    </label>
  );
}
