export const LEVELS = [1, 2, 3, 4, 5, 6] as const;
export type Level = (typeof LEVELS)[number];

/** A new skill also needs a place in `progress/id-table.ts`. */
export const SKILLS = ['pips', 'sort', 'count', 'count-on', 'add', 'subtract', 'compare'] as const;
export type Skill = (typeof SKILLS)[number];

export const isLevel = (value: unknown): value is Level => (LEVELS as readonly unknown[]).includes(value);
export const isSkill = (value: unknown): value is Skill => (SKILLS as readonly unknown[]).includes(value);

export type Levels = Readonly<Record<Skill, Level>>;

export const bySkill = <T>(value: (skill: Skill) => T): Record<Skill, T> =>
  Object.fromEntries(SKILLS.map((skill) => [skill, value(skill)])) as Record<Skill, T>;
