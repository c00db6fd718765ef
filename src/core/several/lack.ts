/** Tells an agent that the library it asks about is not there, so that it does not take another's docs for the answer. */
import { fill } from "../messages/fill.ts";
import { Lookup } from "../search/lookup.ts";
import { quote } from "../tools/input.ts";
import type { InputOf } from "../tools/specs.ts";
import { stemEnglish } from "../words/stemming.ts";
import { termsOf } from "../words/terms.ts";
import { watchedIndexOf } from "./joined-search.ts";
import { type Naming, namedIn } from "./naming.ts";
import type { SiteContext, SitesCall } from "./site-context.ts";

/** The most `match` that a result has if no site has what the query is about, or one of its words. */
export const MOST_MATCH = { withoutSubject: 0.5, withoutWord: 0.9 };

/** A site that has a library's name on so many of its pages is about it, whatever the site is called. */
const ABOUT = { pages: 3, share: 0.25 };

/** `namings` are the query's own. If it has none, the alternatives may tell which library is meant. */
export async function lackOf(
  { alternatives = [] }: InputOf<"search_documentation">,
  namings: Naming[],
  { sites, names, titles, texts, isChosen }: SitesCall,
): Promise<{ hints: string[]; mostMatch: number }> {
  const all =
    namings.length > 0 ? namings : alternatives.flatMap((text) => namedIn(text, names, titles).namings);
  const named = new Set(all.flatMap((each) => each.sites));
  const libraries = [...new Set(all.filter((each) => each.sites.length === 0).map(({ written }) => written))];
  const isCovered = await Promise.all(libraries.map((library) => isSubjectOfAny(library, sites)));
  const absent = libraries.filter((_, at) => !isCovered[at]);
  const withoutDocs = namings.length > 0 ? [...named].filter((name) => hasNoPages(name, sites)) : [];
  const hints = [
    absent.length > 0 && fill(texts.sites.notASource, { names: absent.map(quote).join(", ") }),
    withoutDocs.length > 0 && fill(texts.sites.noDocs, { names: withoutDocs.map(quote).join(", ") }),
  ].filter((hint) => hint !== false);
  const hasOtherSubject = isChosen || named.size > withoutDocs.length || namings.length === 0;
  const most = hasOtherSubject ? MOST_MATCH.withoutWord : MOST_MATCH.withoutSubject;
  return { hints, mostMatch: hints.length > 0 ? most : 1 };
}

/** A package's name always says what it is about. */
async function isSubjectOfAny(library: string, sites: SiteContext[]): Promise<boolean> {
  const [term] = termsOf(library);
  const indexes = sites
    .filter(({ label, snapshot }) => label.packageVersion === undefined && !snapshot.manifest.pagefind)
    .map(watchedIndexOf);
  const areAbout = indexes.map(async (index) => {
    const lists = term ? await new Lookup(index, [stemEnglish], false).listsOf(term) : [];
    return lists.some(({ pageCount }) => pageCount >= Math.max(ABOUT.pages, ABOUT.share * index.pages));
  });
  return (await Promise.all(areAbout)).includes(true);
}

function hasNoPages(name: string, sites: SiteContext[]): boolean {
  const own = sites.filter(({ label }) => label.site === name);
  return own.length > 0 && own.every(({ snapshot }) => snapshot.manifest.index?.pages === 0);
}
