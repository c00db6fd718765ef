import { clip } from "../core/text.ts";
import { fitting } from "../core/tools/paging.ts";

const MAX_TITLE_CHARS = 60;
/** A model is given the instructions in every conversation, and Claude Code cuts them at 2 KB. */
const MAX_TITLES_CHARS = 1200;

/**
 * What a client tells its model about the server. Some show the tools' descriptions only on demand, so this alone
 * decides whether the tools are used. A title is the site's own text, so it stands in quotes.
 */
export function instructionsFor(titles: string[], isProject = false): string {
  const shown = fitting(
    titles.map((title) => clip(title, MAX_TITLE_CHARS)),
    MAX_TITLES_CHARS,
  );
  const more = titles.length - shown.length;
  const names =
    shown.map((title) => JSON.stringify(title)).join(", ") + (more > 0 ? ` and ${more} more` : "");
  return [
    isProject
      ? `These tools search and read the documentation of this project's dependencies, in the very versions that are installed, which may differ from those that you know: ${names || "none yet"}.`
      : `These tools search and read the documentation or the posts of ${names}.`,
    `Use them whenever a question or a task concerns ${titles.length > 1 || isProject ? "one of these" : "that"}, before you rely on memory or search the web.`,
    "Start with the search, and give it alternatives: one call often holds the answer.",
  ].join(" ");
}
