const MAX_DEPTH = 16;

export const isFramed = (): boolean => window.parent !== window;

/** Where this frame sits among its page's frames. It tells twin embeds apart, and is the same after a reload. */
export function framePlace(): string {
  const place: number[] = [];
  for (let frame: Window = window; frame.parent !== frame && place.length < MAX_DEPTH; frame = frame.parent) {
    // Counting and comparing frames is allowed across origins; nothing else is read.
    const { parent } = frame;
    place.unshift(Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(frame));
  }
  return place.join('.');
}

/** A wide box gets a landscape board, and a narrow one a portrait board. */
const heightFor = (width: number): number =>
  width < 600 ? 640 : Math.min(720, Math.max(560, Math.round(width * 0.75)));

/** Canvas gives a frame the height that it asks for; other hosts ignore this. */
export function askForHeight(): void {
  let asked = 0;
  function ask() {
    const height = heightFor(window.innerWidth);
    if (window.innerWidth === 0 || height === asked) return;
    asked = height;
    window.parent.postMessage({ subject: 'lti.frameResize', height }, '*');
  }
  ask();
  window.addEventListener('resize', ask);
}
