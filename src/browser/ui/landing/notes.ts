/**
 * A URL leads to a section at best. So the dialog notes the rest of a result for the page that it opens. The note is
 * in `localStorage`, as a new tab has a session of its own.
 */
import { pageKey } from "../../../core/paths.ts";
import { LANDING_KEY } from "../shared/open-page.ts";
import { storedList, storeList } from "../shared/stored.ts";

export interface Landing {
  url: string;
  /** The terms of an entry that has no id. */
  entry?: string;
  /** The words that matched, as the page writes them. */
  words: string[];
  /** The text that the result showed, if the match is in it. */
  excerpt?: string;
}

type Note = Landing & { expires: number };

/** A page that opens later than this was not opened from the result. */
const KEPT_MS = 60_000;

export function noteLanding(landing: Landing): void {
  const others = freshNotes().filter(({ url }) => url !== landing.url);
  storeList(LANDING_KEY, [...others, { ...landing, expires: Date.now() + KEPT_MS }]);
}

/** Takes the note that is meant for the open page. A host may have redirected to another spelling of its path. */
export function takeLanding(): Landing | undefined {
  const placeOf = ({ pathname, hash }: URL | Location): string => pageKey(pathname) + hash;
  const notes = freshNotes();
  const own = notes.find(({ url }) => placeOf(new URL(url)) === placeOf(location));
  storeList(
    LANDING_KEY,
    notes.filter((note) => note !== own),
  );
  return own;
}

function freshNotes(): Note[] {
  return storedList<Note>(LANDING_KEY).filter(({ expires }) => expires > Date.now());
}
