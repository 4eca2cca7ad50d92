import { useId } from 'preact/hooks';
import type { Lesson } from '../../../course/lesson';
import { range, unique } from '../../../core/lists';
import type { Child } from '../../../learning/progress';
import { LEVELS, type Level } from '../../../learning/skills';
import { language, t } from '../../../i18n/index';
import { MAX_NAME_LENGTH } from '../../../progress/kinds/child';
import { playerName } from '../../kit/names';
import { Field, Select } from '../kit';
import { lessonLabel } from '../lesson-label';

interface Choice<T> {
  readonly value: T;
  readonly onChange: (value: T) => void;
}

const collator = () => new Intl.Collator(language.value, { numeric: true });

export const groupsOf = (children: readonly Child[]): string[] =>
  unique(children.map(({ group }) => group)).sort(collator().compare);

export function byName<T extends Child>(children: readonly T[]): T[] {
  const { compare } = collator();
  const named = children.map((child) => ({ child, name: playerName(child) }));
  return named.sort((a, b) => compare(a.name, b.name)).map(({ child }) => child);
}

/** A child's name where there is one child, or else how many there are. */
export function whoText(children: readonly Child[]): string {
  const [first, second] = children;
  return first && !second ? playerName(first) : t('desk:children.count', { count: children.length });
}

interface TextProps extends Choice<string> {
  readonly label: string;
  readonly suggestions?: readonly string[];
}

export function TextField({ label, value, suggestions = [], onChange }: TextProps) {
  const list = useId();
  return (
    <Field label={label}>
      <input
        value={value}
        list={suggestions.length > 0 ? list : undefined}
        maxLength={MAX_NAME_LENGTH}
        autocomplete="off"
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <datalist id={list}>
        {suggestions.map((one) => (
          <option key={one} value={one} />
        ))}
      </datalist>
    </Field>
  );
}

export function GroupField({ among, ...choice }: Choice<string> & { readonly among: readonly Child[] }) {
  return <TextField label={t('desk:child.group')} suggestions={groupsOf(among).filter(Boolean)} {...choice} />;
}

export function AgeField(choice: Choice<number | null>) {
  const ages = range(4, 7).map((count) => [count, t('app:years', { count })] as const);
  return <Select label={t('desk:child.age')} options={[[null, t('desk:child.noAge')], ...ages]} {...choice} />;
}

export function LevelField(choice: Choice<Level | null>) {
  const levels = LEVELS.map((level) => [level, t(`desk:levels.${level}`)] as const);
  return <Select label={t('desk:child.level')} options={[[null, t('desk:child.unpinned')], ...levels]} {...choice} />;
}

export function LessonField({ lessons, ...choice }: Choice<string | null> & { readonly lessons: readonly Lesson[] }) {
  const titles = lessons.map((lesson) => [lesson.id, lessonLabel(lesson)] as const);
  // A lesson that has been deleted since it was set is no longer offered to her.
  const value = lessons.some(({ id }) => id === choice.value) ? choice.value : null;
  return (
    <Select
      label={t('desk:child.lesson')}
      options={[[null, t('desk:child.noLesson')], ...titles]}
      {...choice}
      value={value}
    />
  );
}
