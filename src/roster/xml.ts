import { Parser } from 'saxen';

export interface XmlVisitor {
  open(tag: string, attribute: (name: string) => string): void;
  /** `path` is the open tags, the innermost last. */
  text?(text: string, path: readonly string[]): void;
}

/** Programs differ in the prefixes that they give to a workbook's tags. */
const local = (name: string) => name.slice(name.indexOf(':') + 1);

export function visitXml(xml: string, visitor: XmlVisitor): void {
  const parser = new Parser();
  const path: string[] = [];
  parser.on('openTag', (tag, attributes, decode) => {
    path.push(local(tag));
    visitor.open(local(tag), (name) =>
      decode(Object.entries(attributes()).find(([key]) => local(key) === name)?.[1] ?? ''),
    );
  });
  parser.on('closeTag', () => path.pop());
  parser.on('text', (text, decode) => visitor.text?.(decode(text), path));
  parser.on('cdata', (text) => visitor.text?.(text, path));
  parser.parse(xml);
}
