/** The `filters` input. A call without it loads neither the filters' data nor their code. */
import { Failure } from "../failure.ts";
import type { FilterCode } from "../filters/filter-code.ts";
import type { SearchRequest } from "../search/search.ts";
import type { ToolContext } from "./context.ts";
import { quote } from "./input.ts";

export function filterCodeOf({ searchCode }: ToolContext): Promise<FilterCode> {
  return searchCode.filters();
}

/** Throws unless each filter is one that at least one of the sites has. */
export async function requireFilters(filters: string[] | undefined, sites: ToolContext[]): Promise<void> {
  if (!filters?.length) return;
  const snapshots = sites.map(({ snapshot }) => snapshot);
  const unknown = await (await filterCodeOf(sites[0] as ToolContext)).firstUnknown(filters, snapshots);
  if (!unknown) return;
  const nearest = unknown.nearest.map(quote).join(", ") || "-";
  throw new Failure("input", "noFilter", { name: quote(unknown.filter), nearest });
}

/** A search's request, for only the pages that the filters allow. */
export async function withFilters(
  request: SearchRequest,
  filters: string[] | undefined,
  context: ToolContext,
): Promise<SearchRequest> {
  if (!filters?.length) return request;
  return (await filterCodeOf(context)).narrowedRequest(request, filters, context.snapshot);
}
