export const MARKUP = '<img src=x onerror=alert(1)>';

/** Answers a form's questions in order, and gives the session's path in the panel. */
export async function sit(forms, slug, respondent, answers) {
  const { session_token } = await forms.answer({ slug, respondent });
  for (const [at, answer] of answers.entries()) {
    const given = answer?.attachment_name ? answer : { answer_value: answer };
    const turn = await forms.answer({ slug, session_token, question_id: at + 1, ...given });
    expect(turn.error).toBeNull();
  }
  const { session_id } = await forms.report({ session_token });
  return { session_id, path: `/forms/${slug}/results/${session_id}` };
}

export async function pointsOf(forms, slug) {
  return (await forms.marks(slug)).sessions.map(({ points }) => points);
}
