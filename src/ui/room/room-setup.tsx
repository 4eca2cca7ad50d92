import './room.css';
import { useLayoutEffect } from 'preact/hooks';
import { loadActivities } from '../../activities/registry';
import { range } from '../../core/lists';
import { MAX_SEATS } from '../../core/seats';
import { ownLessons } from '../../files/own-lessons';
import { LESSONS } from '../../files/shipped-lessons';
import { MENU } from '../../games/menu';
import { inLanguage, t } from '../../i18n/index';
import { ageOfGroup, screenMinutes } from '../../planning/age-groups';
import { planOf } from '../../progress/assignments';
import { levelOfGroup, roomPlan } from '../../room/room-plan';
import { teamsOf } from '../../room/teams';
import type { Plan } from '../../session/plan';
import { ROOM_LINK, savedMatches, type SavedMatch } from '../../storage/saved-matches';
import { useServices } from '../kit/services';
import { useBack } from '../kit/use-back';
import { useLoaded } from '../kit/use-loaded';
import { Button, CheckBox, Select } from '../teacher/kit';
import { useGroup } from '../teacher/use-group';
import { choices, choose, KINDS, problemOf, subjectOf, teamCount } from './choices';
import { SubjectFields } from './subject-fields';
import { TeamLists } from './team-lists';

interface Props {
  /** The id of a lesson or a game to offer first. */
  readonly planned: string | undefined;
  readonly onStart: (plan: Plan) => void;
  readonly onResume: (match: SavedMatch) => void;
  readonly onBack: () => void;
}

const loadForms = () => loadActivities().then(() => ({}));

/** It stands apart from the desk, since the whole room sees it: there are names here, and no reports. */
export function RoomSetup({ planned, onStart, onResume, onBack }: Props) {
  const { progress: store, settings, classroom, host } = useServices();
  const { group, field, children } = useGroup(store);
  const isLoaded = useLoaded(loadForms);
  useBack(onBack);
  useLayoutEffect(() => {
    const game = MENU.find((id) => id === planned);
    if (planned) choose(game ? { kind: 'game', game } : { kind: 'lesson', lesson: planned });
  }, [planned]);
  if (!isLoaded) return <p role="status">{t('app:loading')}</p>;

  const chosen = choices.value;
  const lessons = [...LESSONS, ...ownLessons(store)];
  const groupLevel = levelOfGroup(store, children);
  const problem = chosen.kind === 'problem' ? problemOf(chosen, groupLevel) : null;
  const mayAskAll = classroom !== null && chosen.kind !== 'aid';
  const isForAll = mayAskAll && chosen.isForAll;
  const mayCall = chosen.kind !== 'aid' && !isForAll && children.length > 0;
  const isCalling = mayCall && chosen.isCalling;
  const teams = teamsOf(store, isCalling ? children : [], teamCount(chosen, lessons));
  const minutes = chosen.minutes ?? screenMinutes(planOf(store, group)?.age ?? ageOfGroup(children));

  // A lesson or a game outlasts the minutes allowed at a panel, and goes on after the break.
  const stopped = savedMatches(host.matches).find(
    ({ link, lesson, game }) => link === ROOM_LINK && (lesson !== null || MENU.some((id) => id === game)),
  );
  const stoppedLesson = lessons.find(({ id }) => id === stopped?.lesson);

  function start(): void {
    const subject = subjectOf(chosen, lessons, groupLevel);
    const own = subject.kind === 'lesson' ? null : chosen.level;
    const shared = subject.kind === 'lesson' ? subject.lesson.level : groupLevel;
    const level = problem?.level ?? own ?? (isCalling ? null : shared);
    onStart(
      roomPlan(
        store,
        { subject, teams, level, minutes, isForAll },
        settings.seed ?? Math.floor(Math.random() * 2 ** 31),
      ),
    );
  }

  return (
    <main class="adult room-setup">
      <div class="desk-stack">
        <div class="desk-row spread">
          <h1>{t('room:title')}</h1>
          <Button icon="back" label={t('app:adults')} onClick={onBack} />
        </div>
        {stopped && (
          <p class="desk-note desk-row spread">
            {t('room:stopped', {
              title: stoppedLesson ? inLanguage(stoppedLesson.title) : t(`app:say.game.${stopped.game}`),
            })}
            <Button icon="play" label={t('app:continue')} onClick={() => onResume(stopped)} />
          </p>
        )}
        <section class="desk-card">
          <div class="desk-row" role="group" aria-label={t('room:what')}>
            {KINDS.map((kind) => (
              <button
                key={kind}
                type="button"
                class="desk-button"
                aria-pressed={kind === chosen.kind}
                onClick={() => choose({ kind })}
              >
                {t(`room:kind.${kind}`)}
              </button>
            ))}
          </div>
          <p class="desk-muted">{t(`room:about.${chosen.kind}`)}</p>
          <div class="desk-columns room-fields">
            <SubjectFields lessons={lessons} groupLevel={groupLevel} />
            {chosen.kind === 'game' && (
              <Select
                label={t('room:teams')}
                value={chosen.teams}
                options={range(1, MAX_SEATS).map(
                  (count) => [count, count > 1 ? String(count) : t('room:oneTeam')] as const,
                )}
                onChange={(count) => choose({ teams: count })}
              />
            )}
          </div>
          <div class="desk-row spread bottom">
            <Button
              look="primary"
              icon="play"
              label={t('room:start')}
              disabled={problem?.isSound === false}
              onClick={start}
            />
            <Select
              label={t('room:minutes')}
              value={minutes}
              options={range(5, 7).map((count) => [count, String(count)] as const)}
              onChange={(count) => choose({ minutes: count })}
            />
          </div>
          <p class="desk-muted">{t('room:clicker')}</p>
        </section>
        {mayAskAll && (
          <section class="desk-card">
            <CheckBox
              label={t('classroom:everyone.choose')}
              checked={isForAll}
              onChange={(isOn) => choose({ isForAll: isOn })}
            />
            <p class="desk-muted">{t('classroom:everyone.about')}</p>
          </section>
        )}
        {mayCall && (
          <section class="desk-card">
            <div class="desk-row spread">
              <CheckBox
                label={t('room:calling')}
                checked={isCalling}
                onChange={(isOn) => choose({ isCalling: isOn })}
              />
              {field}
            </div>
            <p class="desk-muted">{t(isCalling ? 'room:callingAbout' : 'room:notCalling')}</p>
            {isCalling && <TeamLists store={store} teams={teams} />}
          </section>
        )}
      </div>
    </main>
  );
}
