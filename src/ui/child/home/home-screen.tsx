import './home.css';
import { useState } from 'preact/hooks';
import logoUrl from '../../../../assets/logo.svg?url';
import { stickerUrl } from '../../../art/stickers';
import type { LessonEntry } from '../../../course/lesson';
import { MENU } from '../../../games/menu';
import type { GameId } from '../../../games/options';
import { inLanguage, t } from '../../../i18n/index';
import { ROOM_LINK, savedMatches, type SavedMatch } from '../../../storage/saved-matches';
import type { SeatChoice } from '../../../session/seating';
import { playerName } from '../../kit/names';
import { Button } from '../../kit/button';
import { coverUrl } from '../../kit/game-pictures';
import { useKeptFocus } from '../../kit/focus';
import { LanguageButton } from '../../kit/language-button';
import { SayAgain } from '../../kit/say-again';
import { useSpoken } from '../../kit/use-speech';
import { Avatar, Glyph } from '../../kit/pictures';
import { useServices } from '../../kit/services';
import { SeatPicker } from '../setup/seat-picker';
import type { PlayRequest } from '../play-request';
import { CourseMap } from './course-map';
import { currentChild, freePlayFor, lessonFor, lessonsDone } from './current-child';
import { GardenCover } from './garden-cover';
import { usePictures } from './use-pictures';

interface Props {
  readonly onRequest: (request: PlayRequest) => void;
  readonly onLesson: (lesson: LessonEntry) => void;
  readonly onResume: (match: SavedMatch) => void;
  readonly onAdult: () => void;
  readonly onGarden: (child: string) => void;
}

export function HomeScreen(props: Props) {
  const services = useServices();
  const { preferences } = services;
  const [isPicking, setPicking] = useState(false);

  function become(choice: SeatChoice): void {
    preferences.change({ lastChild: choice.kind === 'child' ? choice.id : null });
    setPicking(false);
  }

  if (isPicking)
    return <SeatPicker taken={[]} own={currentChild(services)} onPick={become} onBack={() => setPicking(false)} />;
  return <Home {...props} onWho={() => setPicking(true)} />;
}

function Home({ onRequest, onLesson, onResume, onAdult, onGarden, onWho }: Props & { readonly onWho: () => void }) {
  const services = useServices();
  const { host } = services;
  const box = useKeptFocus<HTMLElement>('.hero');
  const greeting = useSpoken('app:say.home');
  const hasPictures = usePictures();
  const picture = (url: string | undefined) => (hasPictures ? url : undefined);

  const child = currentChild(services);
  const lesson = lessonFor(services, child);
  const unfinished = savedMatches(host.matches).find(
    ({ children, link }) => link !== ROOM_LINK && (child ? children.includes(child.id) : children.length === 0),
  );

  const playFreely = (game: GameId) => onRequest(freePlayFor(services, child, game));

  return (
    <main class={hasPictures ? 'screen scenery home' : 'screen home'} ref={box} tabIndex={-1}>
      <header class="home-bar">
        <img class="home-logo" src={picture(logoUrl)} alt="" />
        <div class="home-title">
          <h1>{t('app:title')}</h1>
          <p>{greeting.text}</p>
        </div>
        {host.learner === null && (
          <button
            type="button"
            class="chunky chunky-plain chunky-round home-child"
            aria-label={child ? t('app:switchChild', { name: playerName(child) }) : t('app:say.who')}
            onClick={onWho}
          >
            {child ? <Avatar id={child.avatar} /> : <Glyph name="child" />}
          </button>
        )}
        <LanguageButton />
        <Button icon="adult" label={t('app:adults')} onPress={onAdult} />
      </header>

      <div class="heroes">
        {hasPictures ? <SayAgain mood="talk" onPress={greeting.sayAgain} /> : <span class="say-again" />}
        {unfinished && (
          <Hero
            play="continue"
            picture={picture(coverUrl(unfinished.game))}
            label={t('app:continue')}
            onPress={() => onResume(unfinished)}
          />
        )}
        {lesson && (
          <Hero
            play="lesson"
            picture={picture(stickerUrl(lesson.sticker))}
            label={t('app:nextLesson')}
            detail={inLanguage(lesson.title)}
            onPress={() => onLesson(lesson)}
          />
        )}
      </div>

      {hasPictures ? (
        <CourseMap done={lessonsDone(services, child)} next={lesson} avatar={child?.avatar} onLesson={onLesson} />
      ) : (
        <div class="course-map" />
      )}

      <nav class="covers" aria-label={t('app:freePlay')}>
        {MENU.map((game) => (
          <button key={game} type="button" class="cover card" data-play="game" onClick={() => playFreely(game)}>
            <img src={picture(coverUrl(game))} alt="" draggable={false} />
            <span>{t(`app:say.game.${game}`)}</span>
          </button>
        ))}
        <GardenCover child={child} hasPictures={hasPictures} onGarden={onGarden} />
      </nav>
    </main>
  );
}

interface HeroProps {
  readonly play: string;
  readonly picture: string | undefined;
  readonly label: string;
  readonly detail?: string;
  readonly onPress: () => void;
}

function Hero({ play, picture, label, detail, onPress }: HeroProps) {
  return (
    <button type="button" class="hero chunky chunky-go" data-play={play} onClick={onPress}>
      <img src={picture} alt="" draggable={false} />
      <span class="hero-words">
        {label} {detail && <small>{detail}</small>}
      </span>
      <Glyph name="play" />
    </button>
  );
}
