/** Works out where the docs begin, from one of their pages. */
import type { FetchRun } from "../fetch/fetch-run.ts";
import { isMiss } from "../fetch/visitor.ts";
import type { Visit } from "../folder/state.ts";
import { foldersOf, isUnder, placeOf, Scope } from "../model/scope.ts";
import { twinKeyOf } from "../read/addresses.ts";
import { type Navigation, navigationOf } from "../read/navigation.ts";
import { listedIn } from "../read/page-lists.ts";

/** A menu also has a few links that leave the docs, as to the blog or to another version. */
const MOST = 0.75;

/** A folder of this name holds the docs and nothing else, so what is beside it is not wanted. */
const DOCS = /\/(?:docs?|documentation)\/$/i;
/** Beside a folder of this name are the same docs in other versions. */
const VERSION = /\/(?:v\d+(?:\.[\dx]+)*|\d+(?:\.[\dx]+)+|latest|stable)\/$/i;
/** These names may well mean a version or a language, but they are too common to overrule a menu. */
const MAYBE_VARIANT = /\/(?:\d+|current|next|dev|main|master|[a-z]{2}(?:[-_][a-z]{2,4})?)\/$/i;
/** What the parts of a site's docs are called, where each has a menu of its own. */
const PART_OF_DOCS =
  /^(?:api|cli|concepts|config(?:uration)?|examples|getting-started|guides?|how-?to|learn|manual|recipes|reference|tutorials?)(?:$|[/.?])/i;

/** The folder that holds most of the page's menu. A menu may show only one part of the docs, so that is then widened. */
export async function docsFolderOf(page: Visit, run: FetchRun): Promise<string> {
  const navigation = navigationOf(run.store.get(page.body ?? ""), page.url);
  const folders = candidatesFor(page.url, navigation);
  const chosen =
    navigation.menu.length > 0
      ? holdsMost(folders, navigation.menu)
      : (holdsAny(folders, navigation.links) ?? holdsAny(folders, await listedBeside(page, run)));
  return widened(folders.slice(chosen ? folders.indexOf(chosen) : 0), navigation, run);
}

/** From the nearest on. `/docs/intro` may be a folder of its own. */
function candidatesFor(url: string, { links }: Navigation): string[] {
  const folders = foldersOf(new Scope(url).folder);
  const isTop = (folder: string): boolean =>
    DOCS.test(folder) || (VERSION.test(folder) && links.some((link) => isUnder(link, folder)));
  return folders.slice(0, folders.findIndex(isTop) + 1 || undefined);
}

/** Goes up from the first of the folders, as far as the page's other links and the site's lists take the docs. */
async function widened(folders: string[], navigation: Navigation, run: FetchRun): Promise<string> {
  let chosen = folders[0] as string;
  for (const [index, folder] of folders.entries()) {
    if (index > 0 && isWiderPart(folder, chosen, navigation)) chosen = folder;
    // A sitemap at the origin's root also lists the blog and the prices. Any other was built with the docs.
    const isRoot = folder === `${run.scope.origin}/`;
    if (!isRoot && (await listedAt(`${folder}sitemap.xml`, run)).length > 0) return folder;
    const forAgents = await listedAt(`${folder}llms.txt`, run);
    if (forAgents.some((url) => isUnder(url, chosen)))
      return holdsMost(folders.slice(folders.indexOf(chosen), index + 1), forAgents);
    if (MAYBE_VARIANT.test(folder)) return chosen;
  }
  const forAgents = await listedAt(`${run.scope.origin}/llms.txt`, run);
  const wider = folders.slice(folders.indexOf(chosen));
  return forAgents.some((url) => isUnder(url, chosen)) ? holdsMost(wider, forAgents) : chosen;
}

/** Whether the page shows that `folder` belongs to the same docs as the `inner` one. */
function isWiderPart(folder: string, inner: string, { links, builtIn }: Navigation): boolean {
  if (builtIn && isUnder(folder, builtIn)) return true;
  // Scripts often draw the tabs that lead from one part of `/docs/` to the others.
  if (folder.endsWith("/docs/") && foldersOf(inner)[1] === folder && !builtIn) return true;
  const beside = links.filter((link) => link.startsWith(folder) && !isUnder(link, inner));
  return beside.some((link) => DOCS.test(folder) || PART_OF_DOCS.test(link.slice(folder.length)));
}

/** The nearest of the folders that holds most of the links, or else the farthest. */
function holdsMost(folders: string[], links: string[]): string {
  const holds = (folder: string): boolean =>
    links.filter((link) => isUnder(link, folder)).length > MOST * links.length;
  return folders.find(holds) ?? (folders.at(-1) as string);
}

function holdsAny(folders: string[], links: string[]): string | undefined {
  return folders.find((folder) => links.some((link) => isUnder(link, folder)));
}

/** The other pages in the origin's lists. */
async function listedBeside({ url }: Visit, run: FetchRun): Promise<string[]> {
  const root = `${run.scope.origin}/`;
  const listed = [
    ...(await listedAt(`${root}llms.txt`, run)),
    ...(await listedAt(`${root}sitemap.xml`, run)),
  ];
  return listed.filter((each) => twinKeyOf(each) !== placeOf(url));
}

async function listedAt(url: string, run: FetchRun): Promise<string[]> {
  const list = await run.list(url);
  const listed = !isMiss(list) && list.body ? listedIn(run.store.get(list.body), list.url) : undefined;
  return [...(listed?.pages ?? []), ...(listed?.lists ?? [])].filter((each) => run.scope.isOnOrigin(each));
}
