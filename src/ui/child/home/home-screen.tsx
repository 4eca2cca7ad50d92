import './home.css';
import { useState } from 'preact/hooks';
import logoUrl from '../../../../assets/logo.svg?url';
import { stickerUrl } from '../../../art/stickers';
import type { LessonEntry } from '../../../course/lesson';
import type { Unit } from '../../../course/units';
import { MENU } from '../../../games/menu';
import type { GameId } from '../../../games/options';
import { ROOM_LINK, savedMatches, type SavedMatch } from '../../../storage/saved-matches';
import { inLanguage, loadWords, t } from '../../../i18n/index';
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
import { useLoaded } from '../../kit/use-loaded';
import { Loading } from '../notices/loading';
import { SeatPicker } from '../setup/seat-picker';
import { gameOfRequest, type PlayRequest } from '../play-request';
import { CourseMap } from './course-map';
import { currentChild, extraFor, freePlayFor, lessonFor, lessonsDone } from './current-child';
import { GardenCover } from './garden-cover';
import { usePictures } from './use-pictures';

interface Props {
  readonly onRequest: (request: PlayRequest) => void;
  readonly onLesson: (lesson: LessonEntry) => void;
  readonly onResume: (match: SavedMatch) => void;
  readonly onAdult: () => void;
  readonly onGarden: (child: string) => void;
}

/** What stands in the home screen's place for a while. */
type Page = 'home' | 'who' | 'toys' | Unit;

export function HomeScreen(props: Props) {
  const services = useServices();
  const [page, setPage] = useState<Page>('home');
  const back = () => setPage('home');

  function become(choice: SeatChoice): void {
    services.preferences.change({ lastChild: choice.kind === 'child' ? choice.id : null });
    back();
  }

  if (page === 'home') return <Home {...props} onPage={setPage} />;
  if (page === 'who') return <SeatPicker taken={[]} own={currentChild(services)} onPick={become} onBack={back} />;
  return <LaterPage {...props} page={page} onBack={back} />;
}

const loadPages = async () => (await Promise.all([import('./later-pages'), loadWords('course')]))[0];

function LaterPage({
  page,
  onRequest,
  onLesson,
  onBack,
}: Props & { readonly page: 'toys' | Unit; readonly onBack: () => void }) {
  const services = useServices();
  const pages = useLoaded(loadPages);
  const child = currentChild(services);
  if (!pages) return <Loading />;
  if (page === 'toys') return <pages.ToysSheet onRequest={onRequest} onBack={onBack} />;
  const [done, next] = [lessonsDone(services, child), lessonFor(services, child)];
  return <pages.PlaceSheet unit={page} done={done} next={next} onLesson={onLesson} onBack={onBack} />;
}

function Home({
  onRequest,
  onLesson,
  onResume,
  onAdult,
  onGarden,
  onPage,
}: Props & { readonly onPage: (page: Page) => void }) {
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

  const offered = child && extraFor(services, child, unfinished !== undefined);
  const isContinued = offered && unfinished?.lesson === null && unfinished.game === gameOfRequest(offered);
  const extra = isContinued ? undefined : offered;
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
            onClick={() => onPage('who')}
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
        {extra && (
          <Hero
            play={extra.kind === 'free' ? 'game' : 'check'}
            picture={picture(coverUrl(gameOfRequest(extra)))}
            label={t(`app:say.game.${gameOfRequest(extra)}`)}
            onPress={() => onRequest(extra)}
          />
        )}
        {/* Two fit side by side, and her lesson is also on the map. */}
        {lesson && !(unfinished && extra) && (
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
        <CourseMap done={lessonsDone(services, child)} next={lesson} avatar={child?.avatar} onPlace={onPage} />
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
        <button type="button" class="cover card toys-cover" onClick={() => onPage('toys')}>
          <img src={picture(coverUrl('scales'))} alt="" draggable={false} />
          <span>{t('app:toys')}</span>
        </button>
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
