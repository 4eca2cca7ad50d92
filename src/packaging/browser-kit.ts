import { KIT_PATH, PARTS, type Kit } from './kit';

declare global {
  interface Window {
    capsAndCauldronsKit?: Kit;
    capsAndCauldronsFiles?: Kit['clips'];
  }
}

/** Rejects with no network, and inside a SCORM package, which carries no kit. */
export async function loadKit(): Promise<Kit> {
  if (window.capsAndCauldronsFiles) return { parts: ownParts(), clips: window.capsAndCauldronsFiles };
  if (!window.capsAndCauldronsKit) await runScript(KIT_PATH);
  if (!window.capsAndCauldronsKit) throw new Error(`${KIT_PATH} holds no kit.`);
  return window.capsAndCauldronsKit;
}

/** A single HTML file makes further packages out of itself. */
const ownParts = () =>
  Object.fromEntries(
    PARTS.map((part) => [part, document.querySelector(`[data-part="${part}"]`)?.textContent ?? '']),
  ) as Kit['parts'];

function runScript(src: string): Promise<unknown> {
  const script = Object.assign(document.createElement('script'), { src });
  return new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error(`${src} could not be loaded.`));
    document.head.append(script);
  }).finally(() => script.remove());
}
