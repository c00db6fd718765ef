/**
 * A data file is a six-byte stamp and a zlib stream. The stamp ties the file to its own path, so a
 * swapped file or a fallback page is refused, and it keeps hosts from taking the file for one to decompress.
 */
import { boundedBytes } from "../bounded.ts";
import { hashText } from "../text.ts";
import { type Manifest, OWN_FOLDER } from "./manifest.ts";

/** How many hex digits of a hash go into a file's name. */
export const HASH_LENGTH = 8;

/** A data file's name is its kind and, if there are several of that kind, its number: `text-12`, `contents`. */
export function splitName(name: string): [kind: string, number: number] {
  const [, kind = name, number = 0] = /^(.*)-(\d+)$/.exec(name) ?? [];
  return [kind, Number(number)];
}

/** Where a build keeps a data file. The path holds a hash of the content, so two builds share unchanged files. */
export function dataPath({ files }: Pick<Manifest, "files">, name: string): string {
  const [kind, number] = splitName(name);
  const at = HASH_LENGTH * Math.floor(number / files.perHash);
  return `${OWN_FOLDER}/data/${name}.${files.hashes[kind]?.slice(at, at + HASH_LENGTH)}.bin`;
}

export function stampOf(path: string): Uint8Array {
  const hash = hashText(path);
  return Uint8Array.of(0x73, 0x68, hash >>> 24, hash >>> 16, hash >>> 8, hash);
}

/** The payload of the data file at `path`, or `undefined` if `bytes` are anything else. */
export async function unpack(path: string, bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array | undefined> {
  const stamp = stampOf(path);
  if (stamp.some((byte, index) => bytes[index] !== byte)) return undefined;
  const inflated = new Blob([bytes.subarray(stamp.length)])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"));
  return boundedBytes(inflated).catch(() => undefined);
}
