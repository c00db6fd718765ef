/** Names the data files by their content, and writes them. */
import { createHash } from "node:crypto";
import { HASH_LENGTH, splitName, stampOf } from "../../../core/format/data-file.ts";
import type { FileHashes } from "../../../core/format/manifest.ts";
import type { Written } from "../../folder/writer.ts";
import { type PackedFile, packFile } from "../../model/data-files.ts";
import type { Toolkit } from "../../model/toolkit.ts";
import type { PageContext } from "../pages/page-context.ts";
import { Twin, type TwinInput } from "../pages/twin.ts";

/** One shard of the Markdown of pages that have no public twin. */
export function packMarkdown(
  pages: [path: string, TwinInput][],
  toolkit: Toolkit,
  context: PageContext,
): PackedFile {
  const texts = pages.map(([path, input]) => [path, new Twin(input, context, toolkit.store).render().text]);
  return packFile(JSON.stringify(Object.fromEntries(texts)), toolkit);
}

/** The hashes that go into the files' names. `perHash` files in a row share one, made from all of theirs. */
export function hashesOf(files: Map<string, PackedFile>, perHash: number): FileHashes {
  const byKind: Record<string, string[]> = {};
  for (const [name, { hash }] of files) {
    const [kind, number] = splitName(name);
    const at = Math.floor(number / perHash);
    byKind[kind] ??= [];
    byKind[kind][at] = (byKind[kind][at] ?? "") + hash;
  }
  const kinds = Object.entries(byKind).map(([kind, all]) => [kind, all.map(shortHashOf).join("")]);
  return { perHash, hashes: Object.fromEntries(kinds) };
}

function shortHashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, HASH_LENGTH);
}

export function writeDataFile([path, packed]: [string, PackedFile], { store, writer }: Toolkit): Written {
  return writer.own(path, Buffer.concat([stampOf(path), store.getBytes(packed.record)]));
}
