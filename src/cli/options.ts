import { refusal } from './usage-error';

export interface Arguments {
  /** An option that was given without a value is the empty string. */
  readonly options: Readonly<Record<string, string | undefined>>;
  readonly files: readonly string[];
}

interface Grammar {
  readonly valued?: readonly string[];
  readonly flags?: readonly string[];
  readonly files?: number;
}

/** Node's `parseArgs` refuses in English only, and has no option whose value may be left out, as `--host`'s may. */
export function readArguments(args: readonly string[], { valued = [], flags = [], files = 0 }: Grammar): Arguments {
  const options: Record<string, string> = {};
  const rest: string[] = [];
  const queue = [...args];
  for (let arg = queue.shift(); arg !== undefined; arg = queue.shift()) {
    const [, name, inline] = /^--?([^=]*)(?:=(.*))?$/.exec(arg) ?? [];
    if (name === undefined) rest.push(arg);
    else if (valued.includes(name)) options[name] = inline ?? (queue[0]?.startsWith('--') ? '' : (queue.shift() ?? ''));
    else if (flags.includes(name) && inline === undefined) options[name] = '';
    else throw refusal('unknownOption', { option: arg });
  }
  const extra = rest[files];
  if (extra !== undefined) throw refusal('extraArgument', { argument: extra });
  return { options, files: rest };
}
