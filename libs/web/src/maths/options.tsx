import { Prose } from './maths.js';

/** A question's options, lettered, with the right one marked if it is given. */
export function Options(props: {
  of: readonly string[] | null | undefined;
  right?: number | null;
}) {
  if (!props.of?.length) return null;
  return (
    <ol class="lettered" type="A">
      {props.of.map((option, index) => (
        <li>
          {index === props.right ? (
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
