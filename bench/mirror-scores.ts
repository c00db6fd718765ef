import { openSite } from "../dist/index.js";
import { realSite } from "../scripts/real-sites.js";
import { EVAL, loadScorer, type Scores } from "./query-sets.ts";

/** How the agent queries score on a build of the Python docs whose URLs start with `root`. */
export async function pythonScores(dir: string, root: string): Promise<Scores> {
  const { readLines, score } = await loadScorer();
  const site = await openSite(dir);
  // The scorer takes paths from the site's root, and knows a twin by its page.
  const search = async (query: string): Promise<string[]> => {
    const { results } = await site.call("search_documentation", { query });
    return (results as { url: string }[]).map(({ url }) =>
      url.replace(root, "/").replace(/\.md(?=#|$)/, ".html"),
    );
  };
  return score(search, readLines(`${EVAL}/agent-queries/python.jsonl`), realSite("python"));
}
