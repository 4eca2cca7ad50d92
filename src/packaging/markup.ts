const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Text for HTML or XML, in an element or a double-quoted attribute. Neither may hold control characters. */
export const escaped = (text: string): string =>
  text.replace(/(?!\n)[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[&<>"]/g, (mark) => ENTITIES[mark] ?? mark);

/**
 * Inside a <script>, these two marks would end it early or keep it from ending, and a null would be read as another
 * character. In JavaScript both spellings mean the same.
 */
export const inlineScript = (script: string): string =>
  script.replace(/<(?=\/script|!--)/gi, '\\x3C').replace(/\0/g, '\\x00');
