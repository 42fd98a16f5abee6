import type {
  Decision,
  FormQuestion,
  Mark,
  MarkTotal,
  QuizScore,
  Verdict,
} from '@quaestio/contracts';
import { markAnswer, totalOf } from '@quaestio/marking';
import { standingAnswers, standings } from '../interview/route.js';
import { isMarked } from '../quiz/marked.js';
import { paperOf } from '../quiz/paper.js';
import { answersOf, isPending, type StoredAnswer } from '../store/answers.js';
import { decisionsOf, type StoredDecision } from '../store/corrections.js';
import { type Edition, type FormRow, loadEdition } from '../store/forms.js';
import type { Scope } from '../store/scope.js';
import { allSessions, type Session } from '../store/sessions.js';
import { pendingName } from './grade-pending.js';
import { signatureOf } from './signature.js';

export interface MarkedAnswer {
  question: FormQuestion;
  answer: StoredAnswer | undefined;
  decision: Decision | undefined;
  /** The teacher's, or else the grader's. Null for a blank. */
  verdict: Verdict | null;
  mark: Mark;
}

/** One session's work, marked. */
export interface Sheet {
  session: Session;
  questions: FormQuestion[];
  /** Those that no changed answer has ruled out. */
  answers: StoredAnswer[];
  /** By question id: each marked question that is not ruled out. */
  marked: Map<number, MarkedAnswer>;
  /** Null, as is the score, where the form marks nothing. */
  total: MarkTotal | null;
  score: QuizScore | null;
}

/** Marks a form's sessions. No mark is stored, so none can lag behind a correction. */
export class Marker {
  private readonly editions = new Map<number, Edition>();
  private readonly decisions = new Map<string, StoredDecision[]>();

  constructor(
    private readonly scope: Scope,
    private readonly form: FormRow,
  ) {
    for (const stored of decisionsOf(scope, form.id)) {
      const earlier = this.decisions.get(stored.signature) ?? [];
      this.decisions.set(stored.signature, [...earlier, stored]);
    }
  }

  edition(id = this.form.edition): Edition {
    const edition = this.editions.get(id) ?? loadEdition(this.scope, id);
    this.editions.set(id, edition);
    return edition;
  }

  /** The real sessions that have an answer or were handed in, oldest first. */
  classSheets(): Sheet[] {
    return allSessions(this.scope, this.form)
      .filter(({ is_test }) => !is_test)
      .map((session) => this.sheet(session))
      .filter(({ answers, session }) => answers.length > 0 || session.outcome === 'completed');
  }

  sheet(session: Session): Sheet {
    const { questions } = paperOf(this.edition(session.edition), session.own_json);
    const answers = standingAnswers(questions, this.answersOf(session));
    const standing = standings(questions, answers);
    const own = new Map(
      answers.filter((each) => !each.is_dynamic).map((each) => [each.question_id, each]),
    );
    const marked = questions
      .filter((question) => isMarked(question) && standing.get(question.id) !== 'ruled_out')
      .map((question) => this.mark(session, question, own.get(question.id)));
    const isQuiz = questions.some(isMarked);
    const marks = marked.map(({ mark }) => mark);
    return {
      session,
      questions,
      answers,
      marked: new Map(marked.map((each) => [each.question.id, each])),
      total: isQuiz ? totalOf(marks, this.form.rules.marking) : null,
      score: isQuiz ? scoreOf(marked) : null,
    };
  }

  private answersOf(session: Session): StoredAnswer[] {
    return answersOf(this.scope, session.id).map((answer) => {
      const late = isPending(answer) && this.scope.late?.get(pendingName(session, answer));
      return late ? { ...answer, assessment: late } : answer;
    });
  }

  private mark(session: Session, question: FormQuestion, answer?: StoredAnswer): MarkedAnswer {
    const { points, annulled, type, expected_answer: key } = question;
    const decision = this.decisionOn(session, question, answer);
    const graded = answer?.assessment?.verdict ?? null;
    const chosen = answer?.value;
    const mark = markAnswer(
      { points, annulled, isChoice: type === 'yes_no' || question.options !== undefined },
      {
        verdict: graded,
        fault: answer?.assessment?.fault,
        decision,
        ...(Array.isArray(key) && Array.isArray(chosen) && { choices: { chosen, key } }),
      },
      this.form.rules.marking,
    );
    const ruled = mark.result === 'right' ? 'equivalent' : 'different';
    return { question, answer, decision, verdict: mark.by_teacher ? ruled : graded, mark };
  }

  /** The latest that bears on it, unless that one took a decision back. */
  private decisionOn(session: Session, question: FormQuestion, answer?: StoredAnswer) {
    if (this.decisions.size === 0) return undefined;
    const latest = this.decisions
      .get(signatureOf(question, answer))
      ?.findLast((stored) => stored.session === null || stored.session === session.id);
    return latest && Object.keys(latest.decision).length > 0 ? latest.decision : undefined;
  }
}

function scoreOf(marked: readonly MarkedAnswer[]): QuizScore {
  const counted = marked.filter(({ question }) => !question.annulled);
  const count = (wanted: Verdict | null) =>
    counted.filter(({ verdict }) => verdict === wanted).length;
  return {
    correct: count('equivalent'),
    incorrect: count('different'),
    undecided: count('undecided'),
    unanswered: count(null),
    total: counted.length,
  };
}
