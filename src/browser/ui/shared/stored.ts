/** Lists in `localStorage`. Where that is turned off or full, they are empty, and nothing else changes. */

export function storedList<Item>(key: string): Item[] {
  try {
    const list: unknown = JSON.parse(localStorage[key]);
    return Array.isArray(list) ? list : [];
  } catch {
    return [];
  }
}

export function storeList(key: string, list: unknown[]): void {
  try {
    if (list.length > 0) localStorage[key] = JSON.stringify(list);
    else localStorage.removeItem(key);
  } catch {
    // The visitor only loses a convenience.
  }
}
