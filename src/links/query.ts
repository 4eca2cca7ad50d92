/** An editor or a mail program writes & as `&amp;`, sometimes twice over, and people copy that. */
const ESCAPED_AMPERSAND = /&(amp(;|%3B)|#0*38;|#x26;)+/gi;

export const linkUrl = (href: string = location.href): URL => new URL(href.replace(ESCAPED_AMPERSAND, '&'));

/** The settings of this page's link. */
export const linkQuery = (href?: string): URLSearchParams => linkUrl(href).searchParams;
