import { skillsTaught } from '../../../course/skills-taught';
import { unique } from '../../../core/lists';
import { LEVELS, type Skill } from '../../../learning/skills';
import { MENU } from '../../../games/menu';
import { t } from '../../../i18n/index';
import { CheckBox, Select } from '../kit';
import type { Editing } from './draft';

export function TeachingFields({ lesson, change }: Editing) {
  const { game, level, skills } = lesson;
  const toggle = (skill: Skill, isOn: boolean) =>
    change({ skills: isOn ? [...skills, skill] : skills.filter((other) => other !== skill) });
  return (
    <section class="desk-card">
      <h3>{t('lesson-form:teaching')}</h3>
      <Select
        label={t('lesson-form:game')}
        value={game}
        options={MENU.map((one) => [one, t(`app:say.game.${one}`)] as const)}
        onChange={(chosen) => change({ game: chosen })}
      />
      <Select
        label={t('lesson-form:level')}
        value={level}
        options={LEVELS.map((one) => [one, t(`desk:levels.${one}`)] as const)}
        onChange={(chosen) => change({ level: chosen })}
      />
      <fieldset>
        <legend>{t('lesson-form:skills.title')}</legend>
        <div class="lesson-skills">
          {unique([...skillsTaught(lesson), ...skills]).map((skill) => (
            <CheckBox
              key={skill}
              label={t(`reports:skills.${skill}.name`)}
              checked={skills.includes(skill)}
              onChange={(isOn) => toggle(skill, isOn)}
            />
          ))}
        </div>
        <p class="desk-muted">{t('lesson-form:skills.help')}</p>
      </fieldset>
    </section>
  );
}
