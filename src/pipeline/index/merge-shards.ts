/** The second site-wide step, on any thread: joins what all pages gave into the finished shards. */
import { ByteReader, ByteWriter } from "../../core/format/bytes.ts";
import { EMPHASIS } from "../../core/search/weights.ts";
import { type PackedFile, packFile } from "../model/data-files.ts";
import type { Extent } from "../plumbing/storage/store.ts";
import type { Toolkit } from "../plumbing/threads/toolkit.ts";

/** One bundle of term shards, and each batch of pages' entries for it, in the order of the pages' ids. */
export interface TermBundle {
  shards: number;
  pieces: Extent[];
}

interface TermTotals {
  isCommon: boolean;
  isInHeading: boolean;
  passages: number;
  occurrences: number;
  /** Each page's posting: how strong it is, and where it lies in the bundle. */
  postings: { strength: number; page: number; start: number; end: number }[];
}

/** A term keeps only its strongest pages, up to this many bytes, so that no word makes a search costly. */
const MAX_TERM_BYTES = 32_000;
const MAX_COMMON_TERM_BYTES = 2000;

export function mergeTerms({ shards, pieces }: TermBundle, { store }: Toolkit): PackedFile[] {
  const bytes = Buffer.concat(pieces.map((piece) => store.getBytes(piece)));
  const termsByShard = Array.from({ length: shards }, () => new Map<number, TermTotals>());
  for (const input = new ByteReader(bytes); !input.done; ) {
    const terms = termsByShard[input.byte()] as Map<number, TermTotals>;
    const keyHash = input.int32();
    const flags = input.byte();
    let term = terms.get(keyHash);
    if (!term) {
      term = { isCommon: false, isInHeading: false, passages: 0, occurrences: 0, postings: [] };
      terms.set(keyHash, term);
    }
    term.isCommon ||= (flags & 1) > 0;
    term.isInHeading ||= (flags & 2) > 0;
    term.passages += input.varint();
    term.occurrences += input.varint();
    const strength = input.varint();
    const page = input.varint();
    const length = input.varint();
    term.postings.push({ strength, page, start: input.offset, end: input.offset + length });
    input.offset += length;
  }
  return termsByShard.map((terms) => packFile(termShardOf(terms, bytes), store));
}

/** As `readTermShard` and `readTermRecord` read it. */
function termShardOf(terms: Map<number, TermTotals>, bytes: Uint8Array): Uint8Array {
  const [out, record] = [new ByteWriter(), new ByteWriter()];
  out.varint(terms.size);
  for (const keyHash of terms.keys()) out.int32(keyHash);
  for (const term of terms.values()) {
    record.length = 0;
    record.varint(term.passages);
    record.varint(term.postings.length);
    record.varint(Math.round(10 * emphasisOf(term)));
    let previous = 0;
    for (const { page, start, end } of strongestPostings(term)) {
      record.varint(page - previous);
      record.append(bytes, start, end);
      previous = page;
    }
    out.block(record);
  }
  return out.view();
}

function emphasisOf({ occurrences, passages, isInHeading }: TermTotals): number {
  const repeats = Math.max(1, (occurrences + 3) / (passages + 2));
  return 1 + EMPHASIS.repeated * Math.log(repeats) + (isInHeading ? EMPHASIS.inHeading : 0);
}

function strongestPostings({ postings, isCommon }: TermTotals): TermTotals["postings"] {
  let room = isCommon ? MAX_COMMON_TERM_BYTES : MAX_TERM_BYTES;
  if (postings.reduce((sum, { start, end }) => sum + end - start + 1, 0) <= room) return postings;
  const strongest = postings.toSorted((a, b) => b.strength - a.strength);
  const last = strongest.findIndex(({ start, end }) => {
    room -= end - start + 1;
    return room <= 0;
  });
  return strongest.slice(0, last + 1).sort((a, b) => a.page - b.page);
}

/** A text shard: its runs as one JSON array. */
export function mergeText(runs: Extent[], { store }: Toolkit): PackedFile {
  const items = runs.flatMap((run) => [Buffer.from(","), store.getBytes(run)]).slice(1);
  return packFile(Buffer.concat([Buffer.from("["), ...items, Buffer.from("]")]), store);
}
