import { isOurs, sealed, type Message } from '../embed/protocol';
import { learnerState } from '../progress/learner-state';
import { isFramed } from './frame';
import type { Host, HostCommands, HostReport } from './host';
import type { Recorder } from './recorder';

function messageFor(report: HostReport, { progress, learner }: Recorder): Message {
  if (report.type === 'ready') return report;
  const state = learner === null ? null : learnerState(progress, learner);
  if (report.type !== 'answer') return { ...report, state };
  const { attempt, ...facts } = report;
  const { session, index, child, skill, level, kind, numbers, expected, given, outcome, detail } = attempt;
  const id = `${session}/${index}`;
  return {
    ...facts,
    state,
    id,
    child,
    skill,
    level,
    kind,
    numbers,
    expected,
    given,
    outcome,
    ...(detail && { detail }),
  };
}

/** Talks with the page that framed or opened this one, and only while that page is at `origin`. */
export function talkTo(origin: string, recorder: Recorder): Pick<Host, 'report' | 'obey'> {
  const page = isFramed() ? window.parent : (window.opener as Window | null);
  const send = (message: Message) => page?.postMessage(sealed(message), origin);

  let obey: (commands: HostCommands) => void;
  const obeyed = new Promise<HostCommands>((resolve) => (obey = resolve));
  // One after another, so that they take effect in the order sent even while the code for them is loading.
  let queue = Promise.resolve();

  window.addEventListener('message', ({ origin: from, source, data }: MessageEvent<unknown>) => {
    if (from !== origin || source !== page || !isOurs(data)) return;
    const command = typeof data.type === 'string' ? data.type.slice(0, 40) : '';
    queue = queue.then(async () => {
      try {
        await (await import('./commands')).carryOut(data, await obeyed, recorder);
      } catch (error) {
        send({ type: 'rejected', command, reason: error instanceof Error ? error.message : String(error) });
      }
    });
  });

  return { report: (report) => send(messageFor(report, recorder)), obey: (commands) => obey(commands) };
}
