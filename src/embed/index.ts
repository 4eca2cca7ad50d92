import { isOurs, sealed, VERSION, type Command, type MessageOf, type Messages } from './protocol.js';

export type { Command, LearnerSnapshot, Message, MessageOf, Messages } from './protocol.js';

export interface EmbedOptions {
  /** Where the site is published. */
  readonly url: string;
  /** URL settings, such as `{ game: 'caps-race', lang: 'ru' }`. `host` is filled in. */
  readonly settings?: Readonly<Record<string, string | number>>;
  readonly title?: string;
  /** In pixels. */
  readonly height?: number;
}

export interface Embed {
  readonly frame: HTMLIFrameElement;
  /** Returns a function that stops listening. */
  on<Type extends keyof Messages>(type: Type, listener: (message: MessageOf<Type>) => void): () => void;
  /** A command given before the game is ready waits until it is. */
  send(command: Command): void;
  destroy(): void;
}

/** Puts the game in an iframe at the end of `parent`. */
export function embed(parent: Element, options: EmbedOptions): Embed {
  const address = new URL(options.url, location.href);
  for (const [name, value] of Object.entries({ ...options.settings, host: location.origin }))
    address.searchParams.set(name, value);

  const frame = document.createElement('iframe');
  frame.src = address.href;
  frame.title = options.title ?? 'Caps & Cauldrons';
  frame.width = '100%';
  frame.height = String(options.height ?? 640);
  frame.allow = 'fullscreen; autoplay';
  frame.style.border = '0';

  const listeners = new Set<(message: Readonly<Record<string, unknown>>) => void>();
  let waiting: Command[] | null = [];
  const post = (command: Command) => frame.contentWindow?.postMessage(sealed(command), address.origin);

  function receive({ source, origin, data }: MessageEvent<unknown>) {
    if (source !== frame.contentWindow || origin !== address.origin) return;
    if (!isOurs(data) || data.version !== VERSION) return;
    if (data.type === 'ready') {
      waiting?.forEach(post);
      waiting = null;
    }
    for (const listener of [...listeners]) listener(data);
  }

  window.addEventListener('message', receive);
  parent.append(frame);

  return {
    frame,
    on(type, listener) {
      const filtered = (message: Readonly<Record<string, unknown>>) => {
        if (message.type === type) listener(message as unknown as MessageOf<typeof type>);
      };
      listeners.add(filtered);
      return () => void listeners.delete(filtered);
    },
    send(command) {
      if (waiting) waiting.push(command);
      else post(command);
    },
    destroy() {
      window.removeEventListener('message', receive);
      frame.remove();
    },
  };
}
