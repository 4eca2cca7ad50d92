import { delay } from '../../browser/timing';

const LONGEST_ANSWER_MS = 8000;
const RETRY_MS = 15_000;

/** Moodle reports success for a commit that never arrived, so the only way to know is to ask its server for this page. */
export async function isServerReachable(): Promise<boolean> {
  // A player on the device itself, such as an LMS's app, keeps commits until it is online.
  if (!/^https?:$/.test(location.protocol)) return true;
  const asked = fetch(location.href, { method: 'HEAD', cache: 'no-store', redirect: 'manual' });
  // A refusal is an answer too, but a gateway's error is not.
  const answer = asked.then(({ status }) => status < 502).catch(() => false);
  return Promise.race([answer, delay(LONGEST_ANSWER_MS).then(() => false)]);
}

export function untilWorthRetrying(): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(retry, RETRY_MS);
    addEventListener('online', retry);
    function retry() {
      clearTimeout(timer);
      removeEventListener('online', retry);
      resolve();
    }
  });
}
