import { Failure, messageOf, StaleFile } from "../failure.ts";
import type { PagefindBundle } from "../format/manifest.ts";
import { TIMEOUT_MS, untilAborted } from "../reader/read.ts";
import type { SearchHit, SearchRequest } from "../search/search.ts";
import type { ToolContext } from "./context.ts";

/** Searches a site's own Pagefind bundle. */
export async function searchPagefind(
  { folder }: PagefindBundle,
  request: SearchRequest,
  context: ToolContext,
): Promise<SearchHit[]> {
  const { pagefind, snapshot, searchCode } = context;
  if (!pagefind) throw new Failure("index", "pagefindElsewhere");
  const { build } = snapshot.manifest;
  const signal = AbortSignal.any([snapshot.signal, AbortSignal.timeout(TIMEOUT_MS)]);
  const guarded = <T>(work: Promise<T>): Promise<T> =>
    untilAborted(work, signal).catch((error: unknown) => {
      if (signal.aborted) throw new Failure("index", "timedOut", { file: folder });
      // Pagefind does not say why a file failed, and a redeploy is one cause.
      throw new StaleFile("search", "unreachable", { file: folder, reason: messageOf(error) });
    });
  const [{ pagefindHits }, { findPage }] = await guarded(
    Promise.all([searchCode.pagefind(), searchCode.pages()]),
  );
  return pagefindHits(request, {
    manifest: snapshot.manifest,
    lang: context.lang,
    async matches(text, index) {
      const matches = await guarded(pagefind({ text, folder, index, build, signal }));
      return matches.map((load) => () => guarded(load()));
    },
    pageAt: async (url) => (await findPage(url, context))?.page,
  });
}
