/** A comment, or a string or character literal. One that is never closed ends with its line or file. */
const NOT_CODE = /\/\*[^]*?(?:\*\/|$)|\/\/.*|"(?:\\[^]|[^"\\\n])*"?|'(?:\\.|[^'\\\n]){1,10}'/g;
const DIRECTIVE = /^[ \t]*#[ \t]*(\w*)((?:\\\n|.)*)/gm;
/** The conditions whose first branch is not for the code's own compiler. */
const NEVER = /^(?:if 0|if false|ifdef __cplusplus|if defined ?\(? ?__cplusplus ?\)?)$/;
const OTHER_DIRECTIVES =
  /^(?:define|undef|pragma|error|warning|line|region|endregion|nullable|ident|include_next|)$/;

/** The same length, with spaces for comments and for what literals hold. */
export function bareCode(source: string): string {
  return source.replace(NOT_CODE, (text) =>
    // With its line breaks gone too, a comment cannot end the directive that holds it.
    (text.startsWith('/') ? '' : '"').padEnd(text.length),
  );
}

/**
 * The source as one configuration sees it, at the same offsets: of each conditional a single
 * branch, and of the directives only the includes. Conditionals that do not pair up stay as they are.
 */
export function oneBranchOnly(source: string): string {
  const open: { isTaken: boolean; wasTaken: boolean }[] = [];
  let hiding = 0;
  let result = '';
  for (const { 0: line, 1: name = '', 2: rest, index } of bareCode(source).matchAll(DIRECTIVE)) {
    const before = source.slice(result.length, index);
    result += hiding > 0 ? blank(before) : before;

    const isConditional = /^(?:(?:el)?if(?:n?def)?|else|endif)$/.test(name);
    if (isConditional) {
      const previous = name.startsWith('if') ? { isTaken: true, wasTaken: false } : open.pop();
      if (!previous) return source;
      if (!previous.isTaken) hiding--;
      if (name !== 'endif') {
        const isTaken = !previous.wasTaken && !NEVER.test(`${name} ${rest?.trim()}`);
        open.push({ isTaken, wasTaken: previous.wasTaken || isTaken });
        if (!isTaken) hiding++;
      }
    }
    const text = source.slice(index, index + line.length);
    result += isConditional || hiding > 0 || OTHER_DIRECTIVES.test(name) ? blank(text) : text;
  }
  return open.length > 0 ? source : result + source.slice(result.length);
}

function blank(text: string): string {
  return text.replace(/[^\n]+/g, ({ length }) => ' '.repeat(length));
}
