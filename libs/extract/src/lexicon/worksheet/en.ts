import { phrasesIn, type WorksheetWords } from './words.js';

export const enWorksheet: WorksheetWords = {
  plainTasks: phrasesIn('solve, calculate, compute, evaluate, work out, simplify'),
  findingTasks: phrasesIn('find, determine, give, state, obtain, estimate, identify'),
  workingTasks: phrasesIn(
    'factor, factorise, factorize, expand, multiply, divide, add, subtract, reduce, convert, write',
    'rewrite, express, round, differentiate, integrate, rationalise, rationalize, complete, order',
    'compare, classify, sketch, draw, plot, graph, prove, show that, verify, check, explain, decide',
    'describe, perform, use, apply, change, translate, arrange, increase, decrease, make, fill in',
  ),
  each: phrasesIn('each, following, these, below, true or false'),
  choice: phrasesIn(
    'which, choose, select, pick, circle, tick, option, options, alternative, correct answer',
    'largest, smallest, incorrect, except, equivalent to',
  ),
  copula: phrasesIn('is, are, equals, equal to, be, was, were, gives, get, obtain'),
  preposition: phrasesIn('of, for, when, if, at, by, with, from, between, to, in, where'),
  joint: phrasesIn(
    'system, simultaneous, simultaneously, such that, conditions, satisfies, satisfy',
  ),
  backReference: phrasesIn(
    'hence, previous, preceding, above, earlier, last part, in part, from part, now, then, this',
    'same, your answer to, your result, again, instead, new, also',
  ),
  condition: phrasesIn('if, when, where, take, taking, using, use'),
  everywhere: phrasesIn('all, every, answer, answers, results, throughout, always, test, exam'),
  connectives: phrasesIn('of, and, the, with'),
  topics: phrasesIn(
    'algebra, arithmetic, geometry, trigonometry, calculus, equation, equations, inequality',
    'inequalities, systems, expression, expressions, operations, fractions, powers, roots, radicals',
    'exponents, logarithms, polynomials, functions, linear, quadratic, percentages, problems, word',
    'review, revision, practice, mixed, extra, bonus, challenge, extension, warm, up, exercises',
  ),
  blanks: phrasesIn(
    'name, first, last, full, surname, student, date, class, period, group, form, teacher, score',
    'grade, mark, marks, total, no, number, id, section, signature',
  ),
  wishes: phrasesIn(
    'good luck, best of luck, well done, the end, end, end of test, end of the test, end of exam',
    'end of the exam, end of paper, end of quiz, turn over, please turn over, have fun',
  ),
  points: phrasesIn('points, point, pts, pt, marks, mark'),
  worth: phrasesIn('total, worth, value, part, item, per'),
};
