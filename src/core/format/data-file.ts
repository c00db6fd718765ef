/**
 * A data file is a six-byte stamp and a zlib stream. The stamp ties the file to its own name and build, so a
 * swapped file or a fallback page is refused, and it keeps hosts from taking the file for one to decompress.
 */
import { boundedBytes } from "../bounded.ts";
import { hashText } from "../text.ts";
import { OWN_FOLDER } from "./manifest.ts";

export function dataPath(build: string, name: string): string {
  return `${OWN_FOLDER}/${build}/${name}.bin`;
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
