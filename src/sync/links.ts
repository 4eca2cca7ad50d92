/** The key is in the fragment, which a browser sends to no server and so to no log. */
export const linkTo = (address: string, key: string): string => `${address}#join=${key}`;

/** Null when the fragment is no link's. A full stop or a bracket that came along from a message is left out. */
export const keyIn = (fragment: string): string | null =>
  /^#join(?:=|%3D)([\da-z]*)/i.exec(fragment)?.[1]?.toLowerCase() ?? null;

export const isLoopback = (site: string): boolean => /^(127\.|localhost$|\[::1]$)/.test(new URL(site).hostname);

/** Whether only the school's own network can reach it. */
export const isPrivate = (site: string): boolean =>
  isLoopback(site) ||
  /^(10\.|192\.168\.|169\.254\.|172\.(1[6-9]|2\d|3[01])\.|\[f[c-e])|^[^.:]+$|\.(local|lan|home|internal)$/.test(
    new URL(site).hostname,
  );

/** Where other devices find the site: at this page's own address, unless that works on this computer alone. */
export const siteFor = (page: string, serversOwn: string): string =>
  isLoopback(page) && !isLoopback(serversOwn) ? serversOwn : new URL('./', page).href;
