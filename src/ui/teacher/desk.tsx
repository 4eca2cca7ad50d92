import { useEffect, useRef, useState } from 'preact/hooks';
import { at, last, unique } from '../../core/lists';
import { t } from '../../i18n/index';
import { isFamily } from '../../planning/family';
import { LanguageButton } from '../kit/language-button';
import { Glyph } from '../kit/pictures';
import { ownLessons } from '../../files/own-lessons';
import { mayChangeChildren, useServices } from '../kit/services';
import { useBack } from '../kit/use-back';
import { Reminders } from './backups/reminders';
import { SharedPictures } from './children/shared-pictures';
import { OutOfReach } from './classroom/out-of-reach';
import { Button } from './kit';
import './desk.css';
import { dismissNotice, NoticeBar } from './kit/notice';
import type { PageProps } from './page';
import { PAGES } from './pages';

/** The namespaces to load before the desk opens. */
export const DESK_WORDS: readonly string[] = unique(['desk', 'avatars', ...PAGES.flatMap(({ words }) => words ?? [])]);

interface DeskProps extends Omit<PageProps, 'goTo' | 'childId'> {
  readonly onClose: () => void;
}

interface Place {
  readonly pageId: string;
  readonly childId: string | null;
}

export function Desk({ onClose, ...given }: DeskProps) {
  const services = useServices();
  const { classroom } = services;
  const pages = PAGES.filter(
    ({ isForGroups, roles = ['alone', 'teacher'] }) =>
      roles.includes(classroom?.role ?? 'alone') && !(isForGroups && isFamily(given.store)),
  );
  // A teacher who has just opened her link has tablets to connect.
  const first = classroom?.isNew && classroom.role === 'teacher' ? 'classroom' : at(pages, 0).id;
  /** The places that she has been to, for the browser's Back. */
  const [trail, setTrail] = useState<readonly Place[]>([{ pageId: first, childId: null }]);
  const { pageId, childId } = last(trail);
  useBack(() => (trail.length > 1 ? setTrail(trail.slice(0, -1)) : onClose()));
  const content = useRef<HTMLElement>(null);
  const page = pages.find(({ id }) => id === pageId) ?? at(pages, 0);
  useEffect(() => dismissNotice, []);
  const { archive } = given.store;
  useEffect(() => void archive.tidy(), [archive]);
  const isWaiting = page.needsArchive && archive.state.value === 'closed' && archive.isInUse();
  const lessons = [...given.lessons, ...ownLessons(given.store)];

  /** Coming to a place again cuts the trail back to it, so Back never goes round in circles. */
  function open(id: string, child: string | null = null) {
    const earlier = trail.findIndex((place) => place.pageId === id && place.childId === child);
    setTrail(earlier < 0 ? [...trail, { pageId: id, childId: child }] : trail.slice(0, earlier + 1));
  }

  function goTo(id: string, child?: string) {
    open(id, child);
    content.current?.focus({ preventScroll: true });
    content.current?.parentElement?.scrollTo(0, 0);
  }

  return (
    <div class="adult desk">
      <div class="desk-body">
        <header class="desk-top">
          <div class="desk-row spread">
            <h1>{t('desk:title')}</h1>
            <LanguageButton />
            <Button icon="back" label={t('desk:leave')} onClick={onClose} />
          </div>
          <nav class="desk-tabs" aria-label={t('desk:pages.label')}>
            {pages.map(({ id, title, icon }) => (
              <button key={id} type="button" aria-current={id === page.id && 'page'} onClick={() => open(id)}>
                <Glyph name={icon} />
                {t(title)}
              </button>
            ))}
          </nav>
        </header>
        <main class="desk-page desk-stack" tabIndex={-1} ref={content}>
          {classroom && !['classroom', 'connection'].includes(page.id) && <OutOfReach link={classroom.link} />}
          {mayChangeChildren(services) && (
            <>
              <Reminders store={given.store} onBackups={page.id === 'backups' ? null : () => goTo('backups')} />
              <SharedPictures store={given.store} />
            </>
          )}
          {isWaiting ? (
            <p role="status">{t('backups:room.opening')}</p>
          ) : (
            <page.View key={page.id} {...given} lessons={lessons} childId={childId} goTo={goTo} />
          )}
        </main>
      </div>
      <NoticeBar />
    </div>
  );
}
