// The package has no types. This is the part of it that we use.
declare module 'saxen' {
  type Decode = (text: string) => string;
  export class Parser {
    on(event: 'openTag', run: (name: string, attributes: () => Record<string, string>, decode: Decode) => void): void;
    on(event: 'closeTag' | 'cdata', run: (nameOrText: string) => void): void;
    on(event: 'text', run: (text: string, decode: Decode) => void): void;
    /** Throws on XML that is not well formed. */
    parse(xml: string): void;
  }
}
