/** The word shards of the search index: the site's own words, for repairing and completing those of a query. */
import { hashText } from "../text.ts";
import { fold } from "../words/terms.ts";

/** A shorter word is part of too many others. */
export const MIN_PART_LENGTH = 4;

/** A word as the site writes it, and about how often. A shard has one on each line, parted by a space. */
export interface ListedWord {
  written: string;
  count: number;
  /** As `lettersOf` gives them. */
  letters: string;
}

/** A word or a name without case, accents and separators. */
export function lettersOf(written: string): string {
  return fold(written).replace(/[_'’-]/g, "");
}

export function wordFile(shard: number): string {
  return `words-${shard}`;
}

/** The label under which the words with this start are listed. */
export function startLabel(letters: string): string {
  return `<${letters.slice(0, 2)}`;
}

/**
 * One slip leaves the first two letters or the last two as they were, so a word and its misspelling share a
 * label. The exception, a swap in the middle of four letters, gets a third.
 */
export function spellingLabels(letters: string): string[] {
  const labels = [startLabel(letters), `${letters.slice(-2)}>`];
  return letters.length === 4 ? [...labels, `${letters[0]}..${letters[3]}`] : labels;
}

/** The label under which the compounds with this part inside them are listed. */
export function partLabel(letters: string): string {
  return letters.slice(0, MIN_PART_LENGTH);
}

export function wordShardsOf(labels: string[], shards: number): number[] {
  return [...new Set(labels.map((label) => hashText(label) % shards))];
}

export function readWordShard(bytes: Uint8Array): ListedWord[] {
  return Array.from(new TextDecoder().decode(bytes).matchAll(/(\S+) (\d+)/g), ([, written = "", count]) => ({
    written,
    count: Number(count),
    letters: lettersOf(written),
  }));
}
