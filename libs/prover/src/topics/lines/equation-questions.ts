import {
  childrenOf,
  type Expr,
  isCall,
  itemAt,
  list,
  literal,
  print,
  relation,
  symbol,
} from '@quaestio/math';
import { askValue, type Clause, wanted } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { direction } from '../../grammar/givens.js';
import { anyPunctuation, formula, relationInNotation, stop } from '../../grammar/notation.js';
import { aToken, either, optional, type Parser, shared, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import {
  anyNumberOf,
  aSign,
  itself,
  maybe,
  perhaps,
  phrase,
  type Phrase,
  repeated,
  rule,
} from '../../grammar/rule.js';
import { slots } from '../../grammar/slots.js';
import { nameOf, sidesOf } from '../../values/terms.js';
import { withoutPointName } from '../coordinates/topic.js';
import {
  lineAlong,
  lineThrough,
  lineWithSlope,
  parallelLine,
  perpendicularLine,
} from './operations.js';
import { w } from './words.js';

type Role = 'point' | 'slope' | 'direction' | 'intercept' | 'parallel' | 'perpendicular';

/** One thing that fixes a line. An instruction may name it as "given", and its exercise then shows it. */
interface Requirement {
  role: Role;
  value?: Expr;
}

const AXES = {
  horizontal: relation(symbol('x'), '=', literal(0)),
  vertical: relation(symbol('y'), '=', literal(0)),
};
const separator = [maybe(','), 'and', ';'] as const;

export const shownPoint: Parser<Expr> = shared(() =>
  rule(
    [[maybe('the'), phrase('the?', 'following?', [w.point, w.points], ':?')], formula],
    (shown) => {
      const point = withoutPointName(shown);
      return point.kind === 'list' && point.brackets === '()' ? point : undefined;
    },
  ),
);

/** The `r:` or `r ≡` that names a line. */
const lineName: Phrase = {
  parse: optional(
    phrase({ parse: aToken(({ text }) => /^[rstl]$/.test(text) || undefined, 'letter') }, [
      ':',
      aSign(/^≡$/),
    ]).parse,
  ),
};

export const shownLine: Parser<Expr> = shared(() =>
  rule(
    [
      [maybe('the'), phrase('the?', 'following?', w.line, maybe(':'), maybe('of', 'equation'))],
      lineName,
      relationInNotation,
    ],
    itself,
  ),
);

const having = (role: Role, value?: Expr): Requirement[] => [{ role, value }];
const relative = () => table(w, { parallelTo: 'parallel', perpendicularTo: 'perpendicular' });
const measure = () =>
  table(w, { slope: 'slope', yIntercept: 'intercept', constantTerm: 'intercept' });

/** "(2, 1)", "v = (2, 1)". */
const directionVector = () =>
  either(
    shownPoint,
    rule([relationInNotation], (stated) => {
      const [name, value] = sidesOf(stated) ?? [];
      const isVector = name && (isCall(name, 'vector') || /^[duv]$/.test(nameOf(name)));
      return isVector && value?.kind === 'list' ? value : undefined;
    }),
  );

/** "through (1, 2) and (3, 4)", "with slope 3", "parallel to y = 2x". */
const shownRequirements: Parser<Requirement[]> = shared(() => {
  const slope = rule([relationInNotation], (stated) => {
    const [name, value] = sidesOf(stated) ?? [];
    return name && nameOf(name) === 'm' ? value : undefined;
  });
  const lead = [
    maybe('a'),
    phrase(common.with, 'a?'),
    phrase('that?', 'has', 'a?'),
    common.whose,
  ] as const;
  return either(
    rule([w.through, repeated(shownPoint, [',', 'and'])], (points) =>
      points.flatMap((one) => having('point', one)),
    ),
    rule([lead, measure(), [maybe(['is', '=']), common.measuring], formula], having),
    rule([lead, w.direction, maybe('is'), directionVector()], (value) =>
      having('direction', value),
    ),
    rule([lead, w.slope, slope], (value) => having('slope', value)),
    rule([slope], (value) => having('slope', value)),
    rule([maybe('that?', 'is'), relative(), shownLine], having),
  );
});

/** "with given slope", "containing the given points". */
const namedRequirements: Parser<Requirement[]> = shared(() => {
  const given = phrase('the?', 'following');
  return either(
    rule([w.through, given, w.point], () => having('point')),
    rule([w.through, given, w.points], () => [...having('point'), ...having('point')]),
    rule([common.with, given, repeated(measure(), 'and')], (roles) =>
      roles.flatMap((role) => having(role)),
    ),
    rule([relative(), given, w.line], (role) => having(role)),
  );
});

/** "a horizontal line through (1, 2)". A horizontal line is one that is perpendicular to the y-axis. */
const describedLine: Parser<Requirement[]> = shared(() => {
  const direction = optional(table(w, AXES));
  const more = anyNumberOf(either(shownRequirements, namedRequirements), separator);
  return rule([maybe(['the', 'a']), direction, w.line, direction, more], (before, after, all) => [
    ...[before, after].flatMap((axis) => (axis ? having('perpendicular', axis) : [])),
    ...all.flat(),
  ]);
});

function lineMeeting(requirements: Requirement[]): Expr | undefined {
  const valuesOf = (...roles: Role[]) =>
    requirements.flatMap(({ role, value }) => (roles.includes(role) && value ? value : []));
  const onAxis = (value: Expr) => (value.kind === 'list' ? value : list([literal(0), value], '()'));
  const crossings = valuesOf('intercept').map(onAxis);
  if (
    requirements.length !== 2 ||
    crossings.some((point) => print(itemAt(childrenOf(point), 0)) !== '0')
  )
    return undefined;
  const [point, second] = [...valuesOf('point'), ...crossings];
  const [[slope], [parallel], [perpendicular]] = [
    valuesOf('slope'),
    valuesOf('parallel'),
    valuesOf('perpendicular'),
  ];
  if (!point || (crossings.length > 0 && perpendicular === AXES.vertical)) return undefined;
  if (second) return lineThrough(point, second);
  const [along] = valuesOf('direction');
  if (along) return lineAlong(along, point);
  if (slope) return lineWithSlope(slope, point);
  return parallel
    ? parallelLine(parallel, point)
    : perpendicular && perpendicularLine(perpendicular, point);
}

/** What an exercise shows, in the places that its instruction named. A bare line takes the role that was named for it. */
function filledWith(
  named: Requirement[],
  shown: Requirement[],
  lines: Expr[],
): Requirement[] | undefined {
  const forLines = named.filter(({ role }) => role === 'parallel' || role === 'perpendicular');
  if (named.some(({ value }) => value) || lines.length !== forLines.length) return undefined;
  const all = [...shown, ...forLines.map(({ role }, index) => ({ role, value: lines[index] }))];
  // A horizontal line shows its slope.
  const roleOf = ({ role, value }: Requirement) => (value === AXES.horizontal ? 'slope' : role);
  const rolesOf = (requirements: Requirement[]) => requirements.map(roleOf).sort().join();
  return named.length === 0 || rolesOf(all) === rolesOf(named) ? all : undefined;
}

/** "equation of", "ecuación general de". */
export const namedEquation = (): Parser<Clause[]> =>
  table(w, {
    equationOf: [] as Clause[],
    reducedEquationOf: [wanted({ lineForm: 'slopeIntercept' })] as Clause[],
    pointSlopeEquationOf: [wanted({ lineForm: 'pointSlope' })] as Clause[],
    symmetricEquationOf: [wanted({ lineForm: 'symmetric' })] as Clause[],
    generalEquationOf: [wanted({ lineForm: 'general' })] as Clause[],
  });

export function equationQuestions(): Parser<Clause[]> {
  const asked = rule(
    [
      [request, common.write],
      ['the', 'a'],
      namedEquation(),
      perhaps('the', w.equationOf),
      describedLine,
    ],
    (how, requirements) => ({ how, requirements }),
  );
  const datum = either(
    rule([either(shownRequirements, describedLine)], (requirements) => ({
      requirements,
      lines: [] as Expr[],
    })),
    rule([shownPoint], (point) => ({ requirements: having('point', point), lines: [] })),
    rule([w.line, relationInNotation], (line) => ({ requirements: [], lines: [line] })),
  );
  const directions = anyNumberOf(rule([anyPunctuation, either(direction, equationForm())], itself));
  const asking = (line: Expr | undefined, how: Clause[]) => line && [...askValue(line), ...how];
  return either(
    rule([asked], ({ how, requirements }) => asking(lineMeeting(requirements), how)),
    rule([request, describedLine], (requirements) => asking(lineMeeting(requirements), [])),
    rule(
      [asked, directions, stop, repeated(datum, separator)],
      ({ how, requirements }, more, data) => {
        const filled = filledWith(
          requirements,
          data.flatMap((one) => one.requirements),
          data.flatMap((one) => one.lines),
        );
        return asking(filled && lineMeeting(filled), [...how, ...more.flat()]);
      },
    ),
    equationForm(),
  );
}

/** "Write the equation in slope-intercept form." */
const equationForm = (): Parser<Clause[]> =>
  rule([common.write, w.theEquation, slots.form], (how) => [wanted(how)]);
