import { type ClassWords, listed } from './class-words.js';

export const enClasses: ClassWords = {
  columns: {
    name: listed(
      'name, student, student name, pupil, pupil name, full name, respondent, candidate',
    ),
    first_name: listed('first name, student first name, given name, forename'),
    last_name: listed('last name, student last name, surname, family name'),
    pupil_id: listed(
      'external id, external ref, custom id, sis user id, id number, student id, student number, zipgrade id',
      'roll number, roll no, id, number, no, n, #',
    ),
    username: listed('username, user, login, sis login id'),
    email: listed('email, email address'),
    group: listed('class, group, groups, section, period, quiz class'),
    version: listed(
      'version, key version, test version, exam version, form, test form, variant, booklet',
    ),
    state: listed('state, status'),
    earlier_marks: listed(
      'score, total score, total, total points, points, marks, grade, percent, percentage, result',
      'correct, earned points, possible points, percent correct, num correct, num questions',
      'quiz feedback, feedback',
    ),
    time: listed(
      'timestamp, start time, completion time, last modified time, grade posted time, started',
      'started on, completed, time taken, duration, date, time, quiz created, data exported',
      'paper timestamp',
    ),
    note: listed('quiz name, institution, department, school, teacher, notes, comments, attempt'),
  },
  decisionColumns: {
    code: ['code'],
    verdict: listed('decision, verdict'),
    comment: listed('comment, comments, feedback'),
  },
  forms: {
    any: ['any'],
    worked: listed('worked, worked out'),
    simplest: listed('simplest, simplified, reduced, lowest terms'),
    factored: listed('factored, factorised, factorized'),
    expanded: ['expanded'],
    decimal: ['decimal'],
    fraction: ['fraction'],
    mixed: listed('mixed, mixed number'),
    percent: listed('percent, percentage'),
    scientific: listed('scientific, scientific notation'),
  },
  asking: listed('what, which, is, your, please, enter, write, type, the'),
  answerTo: listed('response, student response, answer, stu'),
  aboutQuestion: listed(
    'score, feedback, points, mark, prikey, key, right answer',
    'primary answer, alternate answer, grade mark, points earned, points possible',
  ),
  beforeVersion: listed('version, form, variant, booklet, test, exam, key, answer key'),
  markStems: listed(
    'weight, point, pts, mark, scor, grad, bonus, extra, penal, deduct, credit, adjust, late',
    'multipl, factor, worth, value, toleran, margin, accept, version, variant, key, annul, void, exempt',
    'coef',
  ),
  summing: listed('total, totals, average, mean, median, correct'),
  anonymous: ['anonymous'],
  finished: listed('finished, submitted, completed'),
  right: listed('right, correct, yes, ok, accept, true, equivalent'),
  wrong: listed('wrong, incorrect, no, reject, false, different'),
  or: ['or'],
  and: ['and'],
};
