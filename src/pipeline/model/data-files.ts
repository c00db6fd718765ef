/** Payloads by name. */
export type DataFiles = Map<string, Uint8Array | string>;

/** How many files each kind of data may take. With the page list and the code, 10,000 pages stay under 2,000. */
export function fileBudget(pages: number): Record<"text" | "terms" | "spelling" | "pages", number> {
  const scale = Math.max(1, pages / 10_000);
  const share = (files: number): number => Math.floor(files * scale);
  return { text: share(900), terms: share(600), spelling: share(100), pages: share(150) };
}
