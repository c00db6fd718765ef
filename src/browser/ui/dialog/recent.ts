/** The searches from which the visitor opened a result. They never leave the browser. */
import type { OpenPage } from "../shared/open-page.ts";
import { storedList, storeList } from "../shared/stored.ts";

const MAX_RECENT = 5;

export interface RecentSearches {
  /** The newest comes first. */
  list(): string[];
  add(query: string): void;
  clear(): void;
}

export function recentSearchesOf({ url }: OpenPage): RecentSearches {
  // Several sites may share an origin.
  const key = `sitehand-recent:${new URL("..", url).pathname}`;
  const list = (): string[] => storedList<string>(key);
  return {
    list,
    add: (query) => storeList(key, [...new Set([query.trim(), ...list()])].slice(0, MAX_RECENT)),
    clear: () => storeList(key, []),
  };
}
