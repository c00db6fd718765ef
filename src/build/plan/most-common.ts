/** The value that occurs most often, with its count. Of equals, the first wins. */
export function mostCommon(
  values: Iterable<string | undefined>,
): { value: string; count: number } | undefined {
  const counts = new Map<string, number>();
  for (const value of values) if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
  let best: { value: string; count: number } | undefined;
  for (const [value, count] of counts) if (count > (best?.count ?? 0)) best = { value, count };
  return best;
}
