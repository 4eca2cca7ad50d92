import { stickerUrl } from '../../../art/stickers';
import type { Lesson } from '../../../course/lesson';
import { skillsTaught } from '../../../course/skills-taught';
import { range } from '../../../core/lists';
import { GAMES } from '../../../games/catalogue';

import { isOnlyHere, lessonLink } from '../../../links/lesson-link';
import { inLanguage, t } from '../../../i18n/index';
import { QrCode } from '../share/qr-code';
import { Sheet } from './sheet';

const NOTE_LINES = 8;
/** A longer link makes a code too fine to scan from the corner of a page. */
const LONGEST_LINK = 200;

function OpeningCode({ lesson }: { readonly lesson: Lesson }) {
  const link = lessonLink(lesson);
  if (isOnlyHere(location) || link.length > LONGEST_LINK) return null;
  return (
    <div class="print-code">
      <QrCode text={link} />
    </div>
  );
}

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
      GAMES[game].traits.options.includes('openHands') && openHands && t('print:plan.step.open-hands'),
      positions.length > 1 && t('print:plan.step.positions', { positions: positions.length }),
      minutes !== null && t('print:plan.step.minutes', { minutes }),
    ]
      .filter(Boolean)
      .join(' '),
    t('print:plan.step.wait'),
    t('print:plan.step.end'),
  ].filter((step): step is string => step !== null);
}

function whatToWatch({ game, level, skills }: Lesson): string {
  const asked = GAMES[game].kinds.map(({ skill }) => skill);
  const own = [...skills, ...skillsTaught(game, level)].find((skill) => asked.includes(skill));
  return own ? t(`print:plan.look.${GAMES[game].traits.advice}.${own}`) : '';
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
        <div>
          <h4>{t('print:plan.steps')}</h4>
          <OpeningCode lesson={lesson} />
        </div>
        <ol>
          {steps(lesson).map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </div>
      <Part name="watch" text={whatToWatch(lesson)} />
      <Part name="follow-up" text={inLanguage(lesson.followUp)} />
      <div class="print-part print-notes">
        <h4>{t('print:plan.notes')}</h4>
        <div>
          {range(1, NOTE_LINES).map((line) => (
            <hr key={line} />
          ))}
        </div>
      </div>
    </Sheet>
  );
}
