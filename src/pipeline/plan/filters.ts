import { MAX_FILTER_CHARS } from "../../core/format/filters.ts";
import type { PostFacts } from "../../core/format/posts.ts";
import type { Page } from "../model/page.ts";

/** All that would give a page filters, as `key:value`: its marks and records, and a post's tags and categories. */
export function statedFilters({ facts }: Page, post: PostFacts | undefined): string[] {
  return [
    ...(facts.marks?.filters ?? []),
    ...(post?.tags ?? []).map((tag) => `tag:${tag}`),
    ...(post?.categories ?? []).map((category) => `category:${category}`),
  ];
}

/** Whether a tool's input can hold it. */
export function isShortFilter(filter: string): boolean {
  return filter.length <= MAX_FILTER_CHARS;
}

/** A listed page's filters, if it has any. */
export function filtersOf(page: Page, post: PostFacts | undefined): string[] | undefined {
  const filters = statedFilters(page, post).filter(isShortFilter);
  return filters.length > 0 ? [...new Set(filters)] : undefined;
}
