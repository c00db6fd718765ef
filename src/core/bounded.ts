/** The most that a tool takes in for one file, as it comes from the host and again once it is unpacked. */
export const MAX_FILE_MB = 64;

/** All of a stream's bytes, or `undefined` if they pass the limit. Then the rest is never asked for. */
export async function boundedBytes(
  stream: ReadableStream<Uint8Array> | null,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const reader = stream?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    chunks.push(next.value);
    size += next.value.length;
    if (size > MAX_FILE_MB * 2 ** 20) return reader?.cancel().then(() => undefined);
  }
  const bytes = new Uint8Array(size);
  chunks.reduce((offset, chunk) => {
    bytes.set(chunk, offset);
    return offset + chunk.length;
  }, 0);
  return bytes;
}
