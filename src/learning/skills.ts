export const LEVELS = [1, 2, 3, 4, 5, 6] as const;
export type Level = (typeof LEVELS)[number];

/** Stored data refers to skills by their place here: add new ones at the end. */
export const SKILLS = ['pips', 'sort', 'count', 'count-on', 'add', 'subtract', 'compare'] as const;
export type Skill = (typeof SKILLS)[number];

export type Levels = Readonly<Record<Skill, Level>>;

export const bySkill = <T>(value: (skill: Skill) => T): Record<Skill, T> =>
  Object.fromEntries(SKILLS.map((skill) => [skill, value(skill)])) as Record<Skill, T>;
