export const LEVELS = [1, 2, 3, 4, 5, 6] as const;
export type Level = (typeof LEVELS)[number];

/** A new skill also needs a place in `progress/id-table.ts`. */
export const SKILLS = [
  'pips',
  'sort',
  'count',
  'count-on',
  'add',
  'subtract',
  'compare',
  'bonds',
  'order',
  'equal',
  'tens',
  'stories',
  'write',
] as const;
export type Skill = (typeof SKILLS)[number];

/** The lowest and the highest level at which each skill is taught. */
export const SKILL_SPANS: Readonly<Record<Skill, readonly [from: Level, to: Level]>> = {
  pips: [1, 4],
  sort: [1, 4],
  count: [1, 4],
  'count-on': [2, 4],
  add: [1, 6],
  subtract: [2, 6],
  compare: [1, 6],
  bonds: [2, 5],
  order: [2, 6],
  equal: [1, 6],
  tens: [4, 6],
  stories: [2, 6],
  write: [1, 4],
};

export const skillsAt = (level: Level): Skill[] =>
  SKILLS.filter((skill) => SKILL_SPANS[skill][0] <= level && level <= SKILL_SPANS[skill][1]);

export const isLevel = (value: unknown): value is Level => (LEVELS as readonly unknown[]).includes(value);
export const isSkill = (value: unknown): value is Skill => (SKILLS as readonly unknown[]).includes(value);

export type Levels = Readonly<Record<Skill, Level>>;

export const bySkill = <T>(value: (skill: Skill) => T): Record<Skill, T> =>
  Object.fromEntries(SKILLS.map((skill) => [skill, value(skill)])) as Record<Skill, T>;
