/** Reads the search index of a site that release 0.1 built. Browsers never load this: such a site has its own code. */
import { ByteReader } from "../format/bytes.ts";
import { BLOCK } from "../format/passages.ts";
import { NO_BOOST, type PassagePosting } from "../format/postings.ts";
import { wordShardsOf } from "../format/word-lists.ts";
import { decodeText, type Snapshot } from "../reader/snapshot.ts";
import type { Postings, SearchIndex } from "../search/search-index.ts";

interface ShardLayout {
  /** A term is in the shard whose number is the count of these bounds that are not above it. */
  termBounds: string[];
  spellingShards: number;
  passagesPerChunk: number;
  /** Whether some pages' words are indexed as English stems. */
  stemmed: boolean;
}

type PagePlaces = Map<number, [group: number, variants: number]>;

/** The manifest has no totals. A term shard held about 2 KB, which is what this much text comes to. */
const PER_SHARD = { passages: 24, pages: 6 };

export function openFormat1(snapshot: Snapshot): SearchIndex {
  const layout = snapshot.manifest.index as unknown as ShardLayout;
  const places: PagePlaces = new Map();
  const shards = layout.termBounds.length + 1;
  return {
    languages: snapshot.manifest.groups.map(({ lang }) => lang),
    pages: PER_SHARD.pages * shards,
    passages: PER_SHARD.passages * shards,
    stemmers: layout.stemmed ? ["en"] : [],
    synonyms: [],
    isExact: false,
    hasDefinitions: () => false,
    placeOf: (page) => places.get(page) ?? [0, page],

    async postings(exactKey) {
      const key = exactKey.toLowerCase();
      const shard = layout.termBounds.findLastIndex((bound) => bound <= key) + 1;
      const bytes = (await snapshot.data(`terms-${shard}`, readTermShard)).get(key);
      return bytes && readPostings(bytes, snapshot.manifest.groups.length > 1 ? places : undefined);
    },

    async words(labels) {
      const shards = wordShardsOf(labels, layout.spellingShards).map(async (shard) => {
        const words = (await snapshot.data(`spelling-${shard}`, decodeText)).split("\n");
        // The most frequent words come first.
        return words.map((word, at) => ({ written: word, letters: word, count: words.length / (at + 1) }));
      });
      return (await Promise.all(shards)).flat();
    },

    // Passages are numbered through the site, and a page's id is the number of its first one.
    async passage(page, passage) {
      const { passagesPerChunk } = layout;
      const chunk = await snapshot.data(
        `text-${Math.floor((page + passage) / passagesPerChunk)}`,
        decodeText,
      );
      const fields = chunk.split("\0").slice(5 * ((page + passage) % passagesPerChunk));
      const [path = "", title = "", anchor = "", heading = "", text = ""] = fields;
      const blocks = (text || heading || title).split(/\n{2,}/).map((block) => BLOCK.text + block);
      return { path, title, anchor, heading, more: true, blocks };
    },
  };
}

/** A block of the terms, one on each line, and then a block of postings for each. */
function readTermShard(bytes: Uint8Array): Map<string, Uint8Array> {
  const input = new ByteReader(bytes);
  const terms = decodeText(input.block());
  return new Map(terms ? terms.split("\n").map((term) => [term, input.block()]) : []);
}

/** On a site with several page groups, each posting also tells its page's place, which goes into `places`. */
function readPostings(bytes: Uint8Array, places: PagePlaces | undefined): Postings {
  const input = new ByteReader(bytes);
  // A record starts with two finished weights. A search works out its own from the counts.
  input.varint();
  input.varint();
  const postings: Postings = { passageCount: 0, pageCount: 0, emphasis: 10, isComplete: true, pages: [] };
  for (let page = 0; !input.done; ) {
    page += input.varint();
    if (places) places.set(page, [input.varint(), page - input.varint()]);
    const impact = input.varint();
    const passages: PassagePosting[] = [];
    for (let passage = 0, step = 2; step & 2; ) {
      step = input.varint();
      passage += step >>> 2;
      const packed = input.varint();
      const section = step & 1 ? passage - input.varint() : passage;
      const headingShare = packed & 1 ? input.varint() : 0;
      passages.push({ passage, section, impact: packed >>> 1, headingShare, followers: 0 });
    }
    postings.pages.push({ page, impact, boost: NO_BOOST, passages });
    postings.pageCount++;
    postings.passageCount += passages.length;
  }
  return postings;
}
