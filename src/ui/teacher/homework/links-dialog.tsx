import { useState } from 'preact/hooks';
import { at, range } from '../../../core/lists';
import type { Lesson } from '../../../course/lesson';
import { inLanguage, language, t } from '../../../i18n/index';
import type { Child } from '../../../learning/progress';
import { homeworkLink } from '../../../links/homework-link';
import { MAX_CARRIED_LENGTH } from '../../../links/carried-lesson';
import { isOutOfHomesReach, lessonLink } from '../../../links/lesson-link';
import { homeworkFor, sentTo } from '../../../planning/homework';
import type { ProgressStore } from '../../../progress/store';
import { playerName } from '../../kit/names';
import { useServices } from '../../kit/services';
import { Button, ChildLabel, CopyText, Dialog, PrintButton, Select } from '../kit';
import { lessonLabel } from '../lesson-label';
import { MAX_QR_LENGTH, QrCode } from '../share/qr-code';
import { nextLessonOf } from '../today/next-for';

interface Props {
  readonly store: ProgressStore;
  readonly lessons: readonly Lesson[];
  readonly pupils: readonly Child[];
  readonly onClose: () => void;
}

interface Sent {
  readonly child: Child;
  readonly title: string;
  readonly link: string;
}

const CARDS_A_PAGE = 6;

export function LinksDialog({ store, lessons, pupils, onClose }: Props) {
  const services = useServices();
  const [lesson, setLesson] = useState<string | null>(null);
  const [only, setOnly] = useState<string | null>(null);
  const [sent, setSent] = useState<readonly Sent[] | null>(null);

  function linkFor(child: Child): Sent {
    const hers = lessons.find(({ id }) => id === lesson) ?? nextLessonOf(services, lessons, child) ?? at(lessons, 0);
    const opening = `${lessonLink(hers, { lock: true })}&lang=${language.value}`;
    const link = homeworkLink(opening, homeworkFor(store, child.id, hers.id), child, store.estimates(child.id));
    return { child, link, title: inLanguage(hers.title) };
  }

  function status({ id }: Child): string {
    const latest = sentTo(store, id).pop();
    return latest ? ` · ${t(latest.plays > 0 ? 'homework:links.back' : 'homework:links.awaited')}` : '';
  }

  const make = () => setSent(pupils.filter(({ id }) => only === null || id === only).map(linkFor));
  const actions = sent ? (
    sent.every(({ link }) => link.length <= MAX_QR_LENGTH) && (
      <PrintButton label={t('homework:links.print')} sheets={() => <Cards sent={sent} />} />
    )
  ) : (
    <Button look="primary" label={t('homework:make')} onClick={make} />
  );

  return (
    // A new dialog takes the focus, which would otherwise be lost with the button that made the links.
    <Dialog key={sent === null} title={t('homework:title')} onClose={onClose} actions={actions}>
      <div class="desk-stack">
        {isOutOfHomesReach(location) && (
          <p class="desk-note warning">
            {t('homework:links.unreachable', { address: location.host || location.protocol })}
          </p>
        )}
        {sent ? (
          sent.map(({ child, title, link }) =>
            link.length > MAX_CARRIED_LENGTH ? (
              <p key={child.id} class="desk-note warning">
                {t('share:ways.tooLongForLink')}
              </p>
            ) : (
              <CopyText key={child.id} label={`${playerName(child)} · ${title}`} text={link} rows={1} />
            ),
          )
        ) : (
          <>
            <Select
              label={t('homework:links.who')}
              value={only}
              options={[
                [null, t('desk:children.all')],
                ...pupils.map((one) => [one.id, playerName(one) + status(one)] as const),
              ]}
              onChange={setOnly}
            />
            <Select
              label={t('reports:column.lesson')}
              value={lesson}
              options={[
                [null, t('homework:links.eachOwn')],
                ...lessons.map((one) => [one.id, lessonLabel(one)] as const),
              ]}
              onChange={setLesson}
            />
            <p class="desk-muted">{t('homework:links.about')}</p>
          </>
        )}
      </div>
    </Dialog>
  );
}

const Cards = ({ sent }: { readonly sent: readonly Sent[] }) => (
  <>
    {range(0, Math.ceil(sent.length / CARDS_A_PAGE) - 1).map((page) => (
      <section key={page} class="desk-sheet homework-cards">
        {sent.slice(page * CARDS_A_PAGE, (page + 1) * CARDS_A_PAGE).map(({ child, title, link }) => (
          <div key={child.id}>
            <ChildLabel child={child}>{title}</ChildLabel>
            <QrCode text={link} />
            <p>{t('homework:links.scan')}</p>
          </div>
        ))}
      </section>
    ))}
  </>
);
