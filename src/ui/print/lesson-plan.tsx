import { stickerUrl } from '../../art/stickers';
import type { Lesson } from '../../course/lesson';
import { inLanguage, t } from '../../platform/i18n';
import { Sheet } from './sheet';

/** A part that the lesson's author left empty is left out. */
function Part({ name, text }: { readonly name: string; readonly text: string }) {
  if (!text) return null;
  return (
    <div class={`print-part print-part-${name}`}>
      <h4>{t(`print:plan.${name}`)}</h4>
      <p>{text}</p>
    </div>
  );
}

function steps({ game, example, positions, openHands, minutes }: Lesson): string[] {
  return [
    t('print:plan.step.open'),
    example && t('print:plan.step.example'),
    [
      t(`print:plan.step.${game}`),
      game === 'enchantresses' && openHands && t('print:plan.step.open-hands'),
      positions.length > 1 && t('print:plan.step.positions', { positions: positions.length }),
      minutes !== null && t('print:plan.step.minutes', { minutes }),
    ]
      .filter(Boolean)
      .join(' '),
    t('print:plan.step.wait'),
    t('print:plan.step.end'),
  ].filter((step): step is string => step !== null);
}

export function LessonPlan({ lesson }: { readonly lesson: Lesson }) {
  const { game, level } = lesson;
  const note = `${t(`rules:${game}.title`)} · ${t('print:plan.level', { level, age: t(`print:age.${level}`) })}`;
  return (
    <Sheet title={inLanguage(lesson.title)} note={note} picture={stickerUrl(lesson.sticker)}>
      <Part name="goal" text={inLanguage(lesson.goal)} />
      <Part name="curriculum" text={lesson.curriculum.join(', ')} />
      <Part name="say" text={inLanguage(lesson.adultSays)} />
      <div class="print-part">
        <h4>{t('print:plan.steps')}</h4>
        <ol>
          {steps(lesson).map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </div>
      <Part name="watch" text={t(`print:plan.look.${game === 'enchantresses' ? 'potions' : 'caps'}.${level}`)} />
      <Part name="follow-up" text={inLanguage(lesson.followUp)} />
      <div class="print-part print-notes">
        <h4>{t('print:plan.notes')}</h4>
        <div>
          <hr />
          <hr />
          <hr />
          <hr />
          <hr />
        </div>
      </div>
    </Sheet>
  );
}
