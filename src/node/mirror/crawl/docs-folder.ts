/** Works out where the docs begin, from one of their pages. */
import type { FetchRun } from "../fetch/fetch-run.ts";
import { isMiss } from "../fetch/visitor.ts";
import type { Visit } from "../folder/state.ts";
import { foldersOf, isUnder, placeOf, Scope } from "../model/scope.ts";
import { type Navigation, navigationOf } from "../read/navigation.ts";
import { listedIn } from "../read/page-lists.ts";

/** A menu also has a few links that leave the docs, as to the blog or to another version. */
const MOST = 0.75;

/** A folder of this name holds the docs and nothing else, so what is beside it is not wanted. */
const DOCS = /\/(?:docs?|documentation)\/$/i;
/** What the parts of a site's docs are called, where each has a menu of its own. */
const PART_OF_DOCS =
  /^(?:api|cli|concepts|config(?:uration)?|examples|getting-started|guides?|how-?to|learn|manual|recipes|reference|tutorials?)(?:$|[/.?])/i;
/** Beside a folder of this name are the same docs in another version or language. */
const VARIANT =
  /\/(?:v?\d+(?:\.[\dx]+)*|latest|stable|current|next|dev|main|master|[a-z]{2}(?:[-_][a-z]{2,4})?)\/$/i;

/**
 * The folder that holds most of the page's menu. A menu may show only one part of the docs, so that folder is then
 * widened to where the site was built, or to what its lists and its other links take in.
 */
export async function docsFolderOf(page: Visit, run: FetchRun): Promise<string> {
  const navigation = navigationOf(run.store.get(page.body ?? ""), page.url);
  // `/docs/intro` may be a folder of its own.
  const all = foldersOf(new Scope(page.url).folder);
  const folders = all.slice(0, all.findIndex((folder) => DOCS.test(folder)) + 1 || undefined);
  const listedAt = async (url: string): Promise<string[]> => {
    const list = await run.list(url);
    const listed = !isMiss(list) && list.body ? listedIn(run.store.get(list.body), list.url) : undefined;
    return [...(listed?.pages ?? []), ...(listed?.lists ?? [])].filter((each) => run.scope.isOnOrigin(each));
  };
  const holdsAny = (links: string[]): string | undefined =>
    folders.find((folder) =>
      links.some((link) => isUnder(link, folder) && placeOf(link) !== placeOf(page.url)),
    );
  const root = `${run.scope.origin}/`;
  let chosen =
    (navigation.menu.length > 0 ? holdsMost(folders, navigation.menu) : holdsAny(navigation.links)) ??
    holdsAny([...(await listedAt(`${root}llms.txt`)), ...(await listedAt(`${root}sitemap.xml`))]) ??
    (folders[0] as string);
  for (const [index, folder] of folders.entries()) {
    if (index <= folders.indexOf(chosen)) continue;
    if (VARIANT.test(folders[index - 1] as string)) break;
    if (isWiderPart(folder, chosen, navigation)) chosen = folder;
    // A sitemap at the origin's root also lists the blog and the prices.
    const isBuiltHere = folder !== root && (await listedAt(`${folder}sitemap.xml`)).length > 0;
    const forAgents = isBuiltHere ? [] : await listedAt(`${folder}llms.txt`);
    if (isBuiltHere) return folder;
    if (forAgents.some((url) => isUnder(url, chosen)))
      return holdsMost(folders.slice(folders.indexOf(chosen), index + 1), forAgents);
  }
  return chosen;
}

/** The nearest of the folders that holds most of the links, or else the farthest. */
function holdsMost(folders: string[], links: string[]): string {
  const holds = (folder: string): boolean =>
    links.filter((link) => isUnder(link, folder)).length > MOST * links.length;
  return folders.find(holds) ?? (folders.at(-1) as string);
}

/** Whether the page shows that `folder` belongs to the same docs as the `inner` one. */
function isWiderPart(folder: string, inner: string, { links, builtIn }: Navigation): boolean {
  const beside = links.filter((link) => link.startsWith(folder) && !isUnder(link, inner));
  if (DOCS.test(folder) && beside.length > 0) return true;
  return (
    (builtIn !== undefined && isUnder(folder, builtIn)) ||
    beside.some((link) => PART_OF_DOCS.test(link.slice(folder.length)))
  );
}
