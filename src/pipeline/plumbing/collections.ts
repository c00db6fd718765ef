/** Grouping and counting. */

/** Appends a value to the list that a map has for its key, or starts that list. */
export function addToList<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

export interface Counted {
  value: string;
  count: number;
}

/** Each value once, the most frequent first. Of equals, and of values that share a key, the first wins. */
export function byFrequency(values: string[], keyOf: (value: string) => string = String): Counted[] {
  const counts = new Map<string, Counted>();
  for (const value of values) {
    const key = keyOf(value);
    const counted = counts.get(key) ?? { value, count: 0 };
    counted.count++;
    counts.set(key, counted);
  }
  return [...counts.values()].sort((a, b) => b.count - a.count);
}

/** The value that occurs most often. Empty and absent ones do not count. */
export function mostCommon(values: (string | undefined)[]): Counted | undefined {
  return byFrequency(values.flatMap((value) => value || []))[0];
}
