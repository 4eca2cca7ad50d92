import { browserStorage, memoryStorage, type KeyValue } from '../storage/key-value';
import { openPreferences } from '../storage/preferences';
import type { ProgressStore } from '../progress/store';
import { askForHeight, framePlace, isFramed } from './frame';
import type { Host } from './host';
import { keptIn, MATCHES, type Recorder } from './recorder';
import { talkTo } from './messages';
import { keepForOffline } from '../browser/offline';
import { packageSettings } from './package-settings';
import { scoped } from '../storage/scoped-storage';
import { readHostSettings, type HostSettings } from './settings';

export interface OpenHost {
  readonly host: Host;
  readonly storage: KeyValue;
  readonly progress: ProgressStore;
}

/** Works out what holds this page. Rejects with a `SettingError` when one of its own URL settings is bad. */
export async function openHost(query: URLSearchParams): Promise<OpenHost> {
  const settings = await readHostSettings(query);
  const packaged = packageSettings();
  const lms = packaged?.scorm && !settings.preview ? (await import('./scorm/launch')).launchScorm(packaged) : null;
  const homework = !import.meta.env.PACKAGED && query.get('homework');
  const home = homework ? await (await import('./homework')).launchHomework(homework) : null;
  const recorder = lms ?? home ?? recorderFor(settings);
  const { storage, progress, learner } = recorder;
  const page = settings.origin && !settings.preview ? talkTo(settings.origin, recorder) : null;

  if (packaged?.language) openPreferences(storage).change({ language: packaged.language });
  if (isFramed()) askForHeight();
  else if (import.meta.env.PROD && !packaged) void keepForOffline();

  // An LMS has a state for each learner and package already, and its frame may sit elsewhere at the next launch.
  const scope = lms ? [] : [framePlace()];
  const host: Host = {
    matches: scoped(storage, [MATCHES, ...scope].join(':')),
    learner,
    lesson: settings.lesson,
    homework: recorder.homework ?? null,
    locked: settings.lock || Boolean(lms && packaged?.lesson),
    report(report) {
      recorder.report?.(report);
      page?.report(report);
    },
    obey: (commands) => page?.obey(commands),
  };
  return { host, storage, progress };
}

function recorderFor({ preview, learner }: HostSettings): Recorder {
  if (preview) return keptIn(memoryStorage());
  return learner === null ? keptIn(browserStorage()) : keptIn(scoped(browserStorage(), `learner:${learner}`), true);
}
