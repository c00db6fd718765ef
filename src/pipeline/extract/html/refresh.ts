const REFRESH = /^\s*(?=[\d.])(\d*)[\d.]*(?=[\s;,])\s*[;,]?\s*(?:url\s*=\s*)?(?:"([^"]*)|'([^']*)|(.*))/is;

/**
 * Where a `<meta http-equiv="refresh">` sends the browser, and after how long, by the HTML standard's "shared
 * declarative refresh steps". Gives nothing for one that only loads the same page again.
 */
export function refreshOf(content: string): { seconds: number; url: string } | undefined {
  const [, seconds, ...spellings] = REFRESH.exec(content) ?? [];
  const url = spellings.find(Boolean)?.trim();
  return url ? { seconds: Number(seconds), url } : undefined;
}
