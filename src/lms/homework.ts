import { loadWords } from '../i18n/index';
import { message } from '../learning/message';
import { readHomework } from '../links/homework-link';
import { SettingError } from '../links/setting-error';
import { BASELINE } from '../progress/kinds/levels';
import { own } from '../progress/records/keys';
import { browserStorage } from '../storage/key-value';
import { openProgress } from '../storage/open-progress';
import { scoped } from '../storage/scoped-storage';
import type { Recorder } from './recorder';

/** Each link keeps its play apart from the family's own children, and from a brother's link on the same phone. */
export async function launchHomework(text: string): Promise<Recorder> {
  const sent = readHomework(text);
  await loadWords('homework');
  if (!sent) throw new SettingError([message('homework:badLink')]);
  const storage = scoped(browserStorage(), `learner:homework:${sent.id}`);
  const progress = openProgress(storage);
  const learner = progress.addChild({ avatar: sent.avatar, pinnedLevel: sent.pinnedLevel }, 'learner').id;
  progress.records.add(BASELINE, own(learner), { stamp: 0, estimates: sent.estimates });
  return { storage, progress, learner, homework: sent.id };
}
