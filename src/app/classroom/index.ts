import { signal } from '@preact/signals';
import { delay } from '../../browser/timing';
import { loadWords } from '../../i18n/index';
import { message } from '../../learning/message';
import { SettingError } from '../../links/setting-error';
import type { ProgressStore } from '../../progress/store';
import type { PreferenceStore } from '../../storage/preferences';
import { openClassLink, type ClassLink } from '../../sync/class-link';
import type { Classroom } from '../../sync/classroom';
import { askToJoin, takeUp, type JoinProblem } from '../../sync/join';
import { keyIn } from '../../sync/links';
import { membershipsIn } from '../../sync/membership';
import type { Role } from '../../sync/roles';
import type { Services } from '../../ui/kit/services';
import type { Navigation } from '../navigation';
import { joinTables } from '../tables';
import { invitationIn, keepInvitation, visitTable } from '../tables/guest';
import { followTeacher } from './follow-teacher';

/** A device that has just joined waits this long, at most, to open with its children. */
const FIRST_PULL_MS = 8000;
/** With any of these the link stays in the address bar, so that a reload tries it again. */
const PASSING: readonly JoinProblem[] = ['unreachable', 'unavailable', 'too-fast'];

/** Resolves to the role that the link has given. */
async function join(key: string, progress: ProgressStore, preferences: PreferenceStore): Promise<Role> {
  const { storage } = progress;
  const refusal = (problem: JoinProblem) => new SettingError([message(`classroom:refused.${problem}`)]);
  const invited = invitationIn(storage);
  const joined = await askToJoin(location.href, key, [...membershipsIn(storage), ...(invited ? [invited] : [])]);
  if (typeof joined !== 'string' || !PASSING.includes(joined))
    history.replaceState(history.state, '', location.pathname + location.search);
  if (typeof joined === 'string') throw refusal(joined);
  if (joined.role === 'home') preferences.change({ lastChild: joined.subject });
  if (joined.role === 'guest') keepInvitation(storage, joined);
  const problem = joined.role !== 'guest' && (await takeUp(location.href, progress, joined, joined.role));
  if (problem) throw refusal(problem);
  return joined.role;
}

/** A tablet that loses the server plays on, since nobody could lift the pause. */
function pauseOn(link: ClassLink) {
  const isPaused = signal(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  function pauseFor(milliseconds: number): void {
    clearTimeout(timer);
    isPaused.value = milliseconds > 0;
    timer = setTimeout(() => (isPaused.value = false), milliseconds);
  }
  link.on('welcome', ({ pausedFor }) => pauseFor(pausedFor));
  link.on('pause', pauseFor);
  link.reach.subscribe((reach) => reach !== 'online' && pauseFor(0));
  return isPaused;
}

/** Joins by the link in the address bar, if there is one. Call `follow` once the app has its screens. */
export async function enter(progress: ProgressStore, preferences: PreferenceStore) {
  const key = keyIn(location.hash);
  const [role] = await Promise.all([key !== null && join(key, progress, preferences), loadWords('classroom')]);
  const classroom = await openClassroom(progress, preferences, role !== false && role !== 'guest');
  function follow(services: Services, navigation: Navigation): void {
    if (classroom) {
      followTeacher(services, classroom, navigation);
      joinTables(services, classroom, navigation);
    }
    visitTable(services, navigation, role === 'guest');
  }
  return { classroom, follow };
}

/** Keeps the device in step with its class, if it has one. */
async function openClassroom(progress: ProgressStore, preferences: PreferenceStore, isNew: boolean) {
  const onVoice = () => preferences.current.peek().ownVoice || preferences.change({ ownVoice: true });
  const links = [...membershipsIn(progress.storage)]
    .reverse()
    .map((membership) => openClassLink(location.href, progress, membership, onVoice));
  const [link] = links;
  if (!link) return null;
  const classroom: Classroom = {
    role: link.membership().role,
    link,
    links,
    isNew,
    isPaused: pauseOn(link),
  };
  const pulled = new Promise((resolve) => link.hasPulled.subscribe((hasPulled) => hasPulled && resolve(true)));
  if (classroom.isNew) await Promise.race([pulled, delay(FIRST_PULL_MS)]);
  return classroom;
}
