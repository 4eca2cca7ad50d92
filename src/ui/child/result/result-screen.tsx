import './result.css';
import { useState } from 'preact/hooks';
import { range } from '../../../core/lists';
import type { LessonEntry } from '../../../course/lesson';
import { winnersMessage } from '../../../games/narration';
import { t } from '../../../i18n';
import { message } from '../../../learning/message';
import type { SeatChoice } from '../../../session/seating';
import type { ResultView, View } from '../../../session/view';
import { adoptGuestPlay, hasGuestPlay } from '../../../storage/guest-play';
import { Button } from '../../kit/button';

import { SayAgain } from '../../kit/say-again';
import { useServices } from '../../kit/services';
import { Sheet } from '../../kit/sheet';
import { useBack } from '../../kit/use-back';
import { HomeworkScreen } from '../../teacher/homework';
import { isShared, lessonFor, lessonsDone } from '../home/current-child';
import { useWords } from '../play/players';
import { LessonCard } from '../setup/lesson-card';
import { SeatPicker } from '../setup/seat-picker';
import { Place } from './place';
import { Prizes } from './prizes';
import { storyOf, StorySoFar } from './story-so-far';
import { useCheer } from './use-cheer';

const CONFETTI = range(0, 23);

export interface ResultActions {
  readonly onAgain: () => void;
  readonly onHome: () => void;
  readonly onLesson: (lesson: LessonEntry) => void;
  readonly onGarden: (child: string) => void;
}

interface Props extends ResultActions {
  readonly view: View;
  readonly result: ResultView;
}

/** The winner gets a crown, and every child is cheered for what she counted. */
export function ResultScreen({ view, result, onAgain, onHome, onLesson, onGarden }: Props) {
  const services = useServices();
  const { host, progress, preferences } = services;
  const words = useWords();
  const [page, setPage] = useState<'result' | 'about' | 'who' | 'homework'>('result');
  const back = () => setPage('result');
  const { lesson, players } = view;
  const people = players.flatMap(({ person }) => person ?? []);
  const isEarned = lesson !== null && result.workers.length > 0;
  const verdict = result.hasGame ? winnersMessage(result.winners) : message('activities:say.allDone');
  const headline = isEarned ? message('play:say.lessonDone') : verdict;
  const first = people.find(({ child }) => child !== null)?.child;
  const child = progress.children().find(({ id }) => id === first);
  const story = isEarned && !host.locked ? storyOf(lesson.id, lessonsDone(services, child)) : null;
  const sayAgain = useCheer(view, headline, story);
  useBack(host.locked ? undefined : onHome);

  function claim(choice: SeatChoice): void {
    const owner = progress.children().find(({ id }) => choice.kind === 'child' && id === choice.id);
    back();
    if (!owner) return;
    adoptGuestPlay(host.matches, progress, owner);
    preferences.change({ lastChild: owner.id });
    onHome();
  }

  if (page === 'homework') return <HomeworkScreen onPlay={onAgain} />;
  if (page === 'who') return <SeatPicker taken={[]} onPick={claim} onBack={back} />;
  if (lesson && page === 'about') {
    return (
      <Sheet title={t('app:about.title')} onBack={back}>
        <LessonCard lesson={lesson} />
      </Sheet>
    );
  }

  const next = lesson && !host.locked && lessonFor(services, child);
  const isAgainFirst = !next && host.homework === null;
  const mayClaim = people.length === 1 && !child && !host.locked && hasGuestPlay(host.matches);
  return (
    <Sheet
      title={words(headline)}
      corner={lesson && <Button icon="adult" label={t('app:about.title')} onPress={() => setPage('about')} />}
    >
      <div class="confetti" aria-hidden="true">
        {CONFETTI.map((n) => (
          <span key={n} style={{ left: `${(n * 37) % 100}%`, animationDelay: `${(n * 53) % 900}ms` }} />
        ))}
      </div>
      <div class="prize">
        <SayAgain mood="cheer" onPress={sayAgain} />
        <Prizes people={people} sticker={isEarned ? lesson.sticker : null} onGarden={onGarden} />
      </div>
      {result.why && <p class="card why">{words(result.why)}</p>}
      {story && <StorySoFar story={story} />}
      <ul class="podium" style={{ '--places': players.length }} data-whiteboard={preferences.current.value.whiteboard}>
        {players.map((player, seat) => (
          <Place key={seat} player={player} seat={seat} result={result} />
        ))}
      </ul>
      <div class="row">
        {host.homework !== null && (
          <Button icon="adult" look="go" isWorded label={t('homework:send.open')} onPress={() => setPage('homework')} />
        )}
        {next && <Button icon="play" look="go" isWorded label={t('app:nextLesson')} onPress={() => onLesson(next)} />}
        <Button
          icon="again"
          look={isAgainFirst ? 'go' : 'plain'}
          isWorded={isAgainFirst}
          label={t('play:label.again')}
          onPress={onAgain}
        />
        {mayClaim && <Button icon="child" label={t('play:label.itWasMe')} onPress={() => setPage('who')} />}
        {host.locked && isShared(services) && (
          <Button icon="child" label={t('play:label.nextChild')} onPress={onHome} />
        )}
        {!host.locked && <Button icon="home" label={t('app:home')} onPress={onHome} />}
      </div>
    </Sheet>
  );
}
