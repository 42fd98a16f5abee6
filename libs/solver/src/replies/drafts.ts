const DRAFT_TAG = /<(\/?)(?:think|thinking|thought|reasoning)>|\[(\/?)THINK\]/gi;

/** A reply without its reasoning: whatever is inside `<think>` and its kin never counts. */
export function withoutDrafts(text: string): string {
  let kept = '';
  let depth = 0;
  let position = 0;
  for (const tag of text.matchAll(DRAFT_TAG)) {
    const closes = Boolean(tag[1] ?? tag[2]);
    // Some chat templates open the draft themselves, so only its end is seen.
    if (depth === 0) kept = closes ? '' : kept + text.slice(position, tag.index);
    depth = closes ? Math.max(0, depth - 1) : depth + 1;
    position = tag.index + tag[0].length;
  }
  return depth === 0 ? kept + text.slice(position) : kept;
}
