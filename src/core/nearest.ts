/** The `count` items whose labels look most like `wanted`, best first: the "did you mean" of error messages. */
export function nearest<T>(
  wanted: string,
  items: readonly T[],
  label: (item: T) => string,
  count: number,
): T[] {
  const target = letterPairs(wanted);
  return items
    .map((item) => ({ item, likeness: dice(target, letterPairs(label(item))) }))
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, count)
    .map(({ item }) => item);
}

function letterPairs(text: string): Set<string> {
  const padded = ` ${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ")} `;
  const pairs = new Set<string>();
  for (let index = 1; index < padded.length; index++) pairs.add(padded.slice(index - 1, index + 1));
  return pairs;
}

function dice(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const pair of a) if (b.has(pair)) shared++;
  return (2 * shared) / (a.size + b.size);
}
