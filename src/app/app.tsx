import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { t } from '../i18n/index';
import { isDayOver } from '../planning/days-end';
import { Goodbye } from '../ui/child/goodbye';
import { currentChild } from '../ui/child/home/current-child';
import { ROOM_LINK } from '../storage/saved-matches';
import { RoomSetup } from '../ui/room';
import { HomeworkScreen } from '../ui/teacher/homework';
import { Gate } from '../ui/child/gate';
import { HomeScreen } from '../ui/child/home/home-screen';
import { hasMotion } from '../ui/kit/motion';
import { Loading } from '../ui/child/notices/loading';
import { StorageWarning } from '../ui/child/notices/storage-warning';
import { Trouble } from '../ui/child/notices/trouble';
import { ServicesContext, useServices, type Services } from '../ui/kit/services';
import { SetupScreen } from '../ui/child/setup/setup-screen';
import { WhoScreen } from '../ui/child/setup/who-screen';
import type { Navigation } from './navigation';
import type { Route } from './router';

interface Props {
  readonly services: Services;
  readonly navigation: Navigation;
}

export function App({ services, navigation }: Props) {
  useErrorBoundary(navigation.fail);
  const route = navigation.route.value;
  const screen = screenName(route);
  const title = t('app:title');
  const motion = hasMotion(services) ? 'on' : 'off';

  useLayoutEffect(() => {
    document.title = title;
    document.body.dataset.motion = motion;
    if (screen) document.body.dataset.screen = screen;
    else delete document.body.dataset.screen;
  }, [screen, title, motion]);

  return (
    <ServicesContext.Provider value={services}>
      {route.screen !== 'adult' && <StorageWarning />}
      <Screen route={route} navigation={navigation} />
    </ServicesContext.Provider>
  );
}

/** The public `data-screen`. There is none while a screen is on its way. */
function screenName(route: Route): string | null {
  switch (route.screen) {
    case 'play':
      return route.controller.view.value.result ? 'result' : 'play';
    case 'class':
      return route.name;
    case 'gathering':
    case 'who':
      return 'setup';
    case 'gate':
    case 'homework':
    case 'room':
      return 'adult';
    case 'goodbye':
    case 'trouble':
      return 'home';
    case 'loading':
      return null;
    default:
      return route.screen;
  }
}

function Screen({ route, navigation }: { readonly route: Route; readonly navigation: Navigation }) {
  const { home, gate, desk, setUp, learn, begin, carryOn, resume, rematch, goOnTo, visitGarden } = navigation;
  const services = useServices();
  switch (route.screen) {
    case 'loading':
    case 'gathering':
      return <Loading />;
    case 'class':
      return <route.View />;
    case 'trouble':
      return <Trouble onHome={home} />;
    case 'home': {
      const child = currentChild(services);
      if (child && isDayOver(services.progress, child.id))
        return <Goodbye tired={[child.id]} onMore={home} onHome={home} onDesk={desk} />;
      return <HomeScreen onRequest={setUp} onLesson={learn} onResume={resume} onAdult={gate} onGarden={visitGarden} />;
    }
    case 'goodbye':
      return <Goodbye tired={route.tired} onMore={route.onMore} onHome={home} onDesk={desk} />;
    case 'homework':
      return <HomeworkScreen onPlay={home} />;
    case 'room':
      return (
        <RoomSetup planned={route.planned} onStart={navigation.gather} onResume={navigation.resume} onBack={gate} />
      );
    case 'setup':
      return (
        <SetupScreen
          request={route.request}
          onStart={begin}
          onGather={navigation.playApart}
          onResume={resume}
          onBack={home}
        />
      );
    case 'who':
      return <WhoScreen seats={route.seats} onChosen={(choices) => carryOn(route.request, choices, route.link)} />;
    case 'gate':
      return <Gate onPass={desk} onBack={home} />;
    case 'garden':
      return <route.garden.Garden child={route.child} onBack={route.onBack} onPlay={route.onPlay} />;
    case 'adult':
      return <route.adult.AdultScreen onClose={home} play={navigation.seat} gather={navigation.room} />;
    case 'play':
      return (
        <route.play.PlayScreen
          controller={route.controller}
          onHome={route.link === ROOM_LINK ? () => navigation.room() : home}
          onAgain={rematch}
          onLesson={goOnTo}
          onGarden={visitGarden}
        />
      );
  }
}
