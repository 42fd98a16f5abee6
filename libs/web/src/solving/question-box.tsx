/** As tall as its text. An `input` would run the equations of a system together. */
export function QuestionBox(props: { text: string; example: string; required?: boolean }) {
  return (
    <textarea
      name="question"
      rows={props.text.split('\n').length}
      placeholder={props.example}
      required={props.required}
      autocapitalize="off"
      spellcheck={false}
    >
      {props.text}
    </textarea>
  );
}
