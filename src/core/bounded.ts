/** The most that is taken in for one file, as it comes from the host and again once it is unpacked. */
export const MAX_FILE_MB = 64;
export const MAX_FILE_BYTES = MAX_FILE_MB * 2 ** 20;

/** All of a stream's bytes, or `undefined` if they pass the limit. Then the rest is never asked for. */
export async function boundedBytes(
  stream: ReadableStream<Uint8Array> | null,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const bytes = await bytesUntil(stream, MAX_FILE_BYTES);
  return bytes.length > MAX_FILE_BYTES ? undefined : bytes;
}

/** A stream's bytes. It stops reading as soon as it has more than `enough`. */
export async function bytesUntil(
  stream: ReadableStream<Uint8Array> | null,
  enough: number,
): Promise<Uint8Array<ArrayBuffer>> {
  const reader = stream?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    chunks.push(next.value);
    size += next.value.length;
    // After this the next read gives the stream's end.
    if (size > enough) await reader?.cancel();
  }
  const bytes = new Uint8Array(size);
  chunks.reduce((offset, chunk) => {
    bytes.set(chunk, offset);
    return offset + chunk.length;
  }, 0);
  return bytes;
}
