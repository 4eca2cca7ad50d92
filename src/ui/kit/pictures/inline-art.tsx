import { useId } from 'preact/hooks';

/**
 * A piece of our own art, one em high. As an image each would cost a whole document, and a hand of tokens is ten of them.
 * The pieces name their gradients alike, so each copy's names are made its own.
 */
export function InlineArt({ svg }: { readonly svg: string }) {
  const id = `art-${useId()}-`;
  const [, width = '1', height = '1'] = /viewBox="0 0 (\S+) (\S+)"/.exec(svg) ?? [];
  const markup = svg.replace(/ id="|url\(#/g, (start) => start + id);
  return (
    <span
      class="inline-art"
      style={{ width: `${Number(width) / Number(height)}em` }}
      dangerouslySetInnerHTML={{ __html: markup }}
    />
  );
}
