import './result.css';
import { useState } from 'preact/hooks';
import { stickerUrl } from '../../../art/stickers';
import { range } from '../../../core/lists';
import type { Seat } from '../../../core/seats';
import { winnersMessage } from '../../../games/narration';
import { GAME_TRAITS } from '../../../games/options';
import { message } from '../../../learning/message';
import { t } from '../../../i18n/index';
import { winnersOf } from '../../../session/segments';
import { childrenOf } from '../../../session/players';
import { answerCount } from '../../../session/quiz';
import { playerAt, seatsOf, tallyAt, type Sitting } from '../../../session/state';
import { lessonFor } from '../home/current-child';
import { playerName } from '../../kit/names';
import { Button } from '../../kit/button';
import { SayAgain } from '../../kit/say-again';
import { Sheet } from '../../kit/sheet';
import { Avatar, Glyph } from '../../kit/pictures';
import { useCast } from '../play/cast';
import { useServices } from '../../kit/services';
import { LessonCard } from '../setup/lesson-card';
import type { PlayRequest } from '../play-request';
import { useCheer } from './use-cheer';

const MOST_SPARKLES = 10;
const CONFETTI = range(0, 23);

interface Props {
  readonly sitting: Sitting;
  readonly onAgain: () => void;
  readonly onHome: () => void;
  readonly onRequest: (request: PlayRequest) => void;
}

/** The winner gets a crown, and every child is cheered for what she counted. */
export function ResultScreen({ sitting, onAgain, onHome, onRequest }: Props) {
  const services = useServices();
  const { words } = useCast();
  const [isReading, setReading] = useState(false);
  const { lesson } = sitting.plan;
  const winners = winnersOf(sitting);
  const isEarned = lesson !== null && answerCount(sitting) > 0;
  const headline = isEarned ? message('play:say.lessonDone') : winnersMessage(winners);
  const sayAgain = useCheer(sitting, headline);

  if (lesson && isReading) {
    return (
      <Sheet title={t('app:about.title')} onBack={() => setReading(false)}>
        <LessonCard lesson={lesson} />
      </Sheet>
    );
  }

  const [first] = childrenOf(sitting.plan.players);
  const child = services.progress.children().find(({ id }) => id === first);
  const next = lesson && !services.host.locked && lessonFor(services, child);
  return (
    <Sheet
      title={words(headline)}
      corner={lesson && <Button icon="adult" label={t('app:about.title')} onPress={() => setReading(true)} />}
    >
      <div class="confetti" aria-hidden="true">
        {CONFETTI.map((n) => (
          <span key={n} style={{ left: `${(n * 37) % 100}%`, animationDelay: `${(n * 53) % 900}ms` }} />
        ))}
      </div>
      <div class="prize">
        <SayAgain mood="cheer" onPress={sayAgain} />
        {isEarned && <img src={stickerUrl(lesson.sticker)} alt={t(`avatars:sticker.${lesson.sticker}`)} />}
      </div>
      <ul class="podium" style={{ '--places': sitting.seating.length }}>
        {seatsOf(sitting).map((seat) => (
          <Place key={seat} sitting={sitting} seat={seat} isWinner={winners.includes(seat)} />
        ))}
      </ul>
      <div class="row">
        {next && (
          <Button
            icon="play"
            look="go"
            isWorded
            label={t('app:nextLesson')}
            onPress={() => onRequest({ kind: 'lesson', lesson: next })}
          />
        )}
        <Button
          icon="again"
          look={next ? 'plain' : 'go'}
          isWorded={!next}
          label={t('play:label.again')}
          onPress={onAgain}
        />
        {!services.host.locked && <Button icon="home" label={t('app:home')} onPress={onHome} />}
      </div>
    </Sheet>
  );
}

function Place({
  sitting,
  seat,
  isWinner,
}: {
  readonly sitting: Sitting;
  readonly seat: Seat;
  readonly isWinner: boolean;
}) {
  const player = playerAt(sitting, seat);
  const count = tallyAt(sitting, seat)?.asked ?? 0;
  const [outcome, another] = sitting.outcomes;
  const score = GAME_TRAITS[sitting.plan.game].hasCauldrons && !another ? outcome?.standing[seat] : undefined;
  return (
    <li class="card place" data-winner={isWinner}>
      <span class="place-avatar">
        <Avatar id={player.avatar} />
        {isWinner && <img class="place-crown" src={stickerUrl('crown')} alt={t('play:label.winner')} />}
      </span>
      <span class="name">{playerName(player)}</span>
      {score !== undefined && <span>{t('play:label.points', { count: score })}</span>}
      {count > 0 && (
        <>
          <span class="place-sparkles">
            {range(1, Math.min(MOST_SPARKLES, count)).map((n) => (
              <Glyph key={n} name="sparkle" />
            ))}
          </span>
          <small>{t('play:label.solved', { count })}</small>
        </>
      )}
    </li>
  );
}
