import { Prose } from './maths.js';

/** A question's options, lettered, with the right ones marked if they are given. */
export function Options(props: {
  of: readonly string[] | null | undefined;
  right?: readonly (number | null)[];
}) {
  if (!props.of?.length) return null;
  return (
    <ol class="lettered" type="A">
      {props.of.map((option, index) => (
        <li>
          {props.right?.includes(index) ? (
            <mark>
              <Prose text={option} />
            </mark>
          ) : (
            <Prose text={option} />
          )}
        </li>
      ))}
    </ol>
  );
}
