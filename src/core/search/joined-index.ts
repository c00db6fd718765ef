/** Several indexes as one, so that one search ranks all their pages, with rarity counted over them all. */
import type { Postings, SearchIndex } from "./search-index.ts";

export interface JoinedIndex extends SearchIndex {
  /** For a hit's `group`: which of the indexes it is from, and its group there. */
  sourceOfGroup(group: number): [source: number, group: number];
  /** The id here of a page in one of the indexes, for `within`. */
  idOf(source: number, page: number): number;
  /** The reverse, for `accepts`. */
  sourceOfPage(id: number): [source: number, page: number];
}

/**
 * The groups are those of all the indexes, one after another, and a request's `groupRanks` must be so too. `boosts`
 * has a factor for the scores of each index's pages.
 */
export function joinIndexes(indexes: SearchIndex[], boosts: number[] = []): JoinedIndex {
  const groups = indexes.flatMap(({ languages }, source) =>
    languages.map((_, group): [number, number] => [source, group]),
  );
  const firstGroups = indexes.map((_, source) => groups.findIndex(([each]) => each === source));
  const idOf = (source: number, page: number): number => page * indexes.length + source;
  const sourceOfPage = (id: number): [number, number] => [
    id % indexes.length,
    Math.floor(id / indexes.length),
  ];
  return {
    idOf,
    sourceOfPage,
    sourceOfGroup: (group) => groups[group] as [number, number],
    languages: indexes.flatMap(({ languages }) => languages),
    stemmers: [...new Set(indexes.flatMap(({ stemmers }) => stemmers))],
    synonyms: indexes.flatMap(({ synonyms }) => synonyms),
    isExact: indexes.every(({ isExact }) => isExact),
    pages: sumOf(indexes, "pages"),
    passages: sumOf(indexes, "passages"),

    async postings(key, thorough, beside) {
      const lists = await Promise.all(indexes.map((index) => index.postings(key, thorough, beside)));
      const found = lists.filter((list) => list !== undefined);
      const pages = lists.flatMap((list, source) =>
        (list?.pages ?? []).map((posting) => ({
          ...posting,
          page: idOf(source, posting.page),
          boost: posting.boost * (boosts[source] ?? 1),
        })),
      );
      return found.length > 0 ? { ...joinCounts(found), pages } : undefined;
    },

    async words(labels) {
      return (await Promise.all(indexes.map((index) => index.words(labels)))).flat();
    },

    passage(id, passage) {
      const [source, page] = sourceOfPage(id);
      return (indexes[source] as SearchIndex).passage(page, passage);
    },

    hasDefinitions(id) {
      const [source, page] = sourceOfPage(id);
      return (indexes[source] as SearchIndex).hasDefinitions(page);
    },

    placeOf(id) {
      const [source, page] = sourceOfPage(id);
      const [group, variants] = (indexes[source] as SearchIndex).placeOf(page);
      return [(firstGroups[source] as number) + group, idOf(source, variants)];
    },
  };
}

function joinCounts(lists: Postings[]): Omit<Postings, "pages"> {
  const passageCount = sumOf(lists, "passageCount");
  return {
    passageCount,
    pageCount: sumOf(lists, "pageCount"),
    // A mean, as among many sites nearly every common word is in some site's heading.
    emphasis: lists.reduce((sum, list) => sum + list.emphasis * list.passageCount, 0) / (passageCount || 1),
    isComplete: lists.every(({ isComplete }) => isComplete),
  };
}

function sumOf<Key extends string>(items: Record<Key, number>[], key: Key): number {
  return items.reduce((sum, item) => sum + item[key], 0);
}
