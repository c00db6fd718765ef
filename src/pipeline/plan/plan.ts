import { clip } from "../../core/text.ts";
import { isHome, publishedPathOf } from "../model/links.ts";
import type { Page } from "../model/page.ts";
import { PageFinder } from "../model/page-finder.ts";
import type { PageStore } from "../model/page-store.ts";
import type { Plan, PlannedPage, UnreadablePage } from "../model/plan.ts";
import type { FeedEntry } from "../model/post.ts";
import type { SiteRule } from "../model/site-rule.ts";
import type { Source } from "../model/source.ts";
import { fileMatcher, globMatcher } from "../options/globs.ts";
import type { Settings } from "../options/settings.ts";
import { Gate } from "../source/gate.ts";
import { findPagefind } from "../source/pagefind.ts";
import { addressOf } from "./address.ts";
import { findUnlisted } from "./copies.ts";
import { ownDescriptions } from "./descriptions.ts";
import { unlinkedDrafts } from "./drafts.ts";
import { filtersOf } from "./filters.ts";
import { identityOf, languageOfSite } from "./identity.ts";
import { inReadingOrder } from "./order.ts";
import { type Placement, placePages } from "./placement.ts";
import { describePosts, isCutFromListing } from "./posts/describe-posts.ts";
import { findBlog } from "./posts/find-posts.ts";
import { previewsAmong } from "./previews.ts";
import { profileOf } from "./profile.ts";
import { redirectsOf } from "./redirects.ts";
import { namesakeTitles, titleOf } from "./titles.ts";
import { foundVersions } from "./versions/found.ts";
import { listedVersions } from "./versions/listed.ts";
import { visibilityOf } from "./visibility.ts";

const MAX_TITLE_CHARS = 200;
const MAX_DESCRIPTION_CHARS = 200;

/** Decides what is published, in which order, and as what. It writes nothing. */
export function planSite(
  all: Page[],
  {
    source,
    rules,
    settings,
    store,
  }: { source: Source; rules: SiteRule[]; settings: Settings; store: PageStore },
  feeds: Map<string, FeedEntry>,
): Plan {
  const { folder } = source;
  const address = addressOf(all, folder, settings, store);
  const finder = new PageFinder(address);
  const gate = new Gate(rules, folder, address, settings);
  const reasonFor = visibilityOf(settings, gate);
  const visible = all.filter((page) => !reasonFor(page));
  const drafts = source.mirrorOf === undefined ? unlinkedDrafts(visible, folder, address, store) : new Set();
  const isListed = globMatcher(settings.listed ?? [], settings.base);
  const readable = visible.filter((page) => !drafts.has(page) || isListed(page.file));
  const isReadable = new Set(readable);
  const leftOut = all
    .filter((page) => !isReadable.has(page))
    .map((page): UnreadablePage => ({ ...page, reason: reasonFor(page) ?? "draft" }));
  // The address of a stub is as private as that of a page in its place would be.
  const stubs = all.filter(
    ({ file, facts }) =>
      facts.redirect &&
      !reasonFor({ file, facts: { ...facts, role: "content", noindex: false, hasText: true } }),
  );
  const previews = previewsAmong(readable);
  const proper = readable.filter((page) => !previews.has(page));
  const lang = languageOfSite(proper, settings, folder);
  const versioning = settings.versions
    ? listedVersions(settings.versions, settings.base)
    : foundVersions({ pages: proper, stubs, lang, folder, finder, store });
  const isCurrent = (page: Page): boolean => (versioning.of(page)?.status ?? "current") === "current";
  const { title, ...identity } = identityOf(
    proper.some(isCurrent) ? proper.filter(isCurrent) : proper,
    lang,
    settings,
    source,
  );
  const { preset, listings, ...blog } = findBlog({
    all,
    readable: isReadable,
    preset: settings.preset,
    isNamedPost: settings.posts === undefined ? undefined : globMatcher(settings.posts, settings.base),
    isSurelyPost: fileMatcher(settings.posts ?? [], settings.base),
    isVersioned: (page) => versioning.of(page) !== undefined,
    feeds,
    finder,
    store,
  });
  const description =
    settings.description || !isCutFromListing(identity.description, listings, store)
      ? identity.description
      : undefined;
  for (const page of listings) leftOut.push({ ...page, reason: "listing" });
  const published = readable.filter((page) => !listings.has(page));
  const unlisted = findUnlisted(published, { lang, finder, store, versioning, previews }, settings);
  const posts = describePosts(
    blog.posts.filter(({ page }) => !unlisted.has(page)),
    description,
    store,
  );
  const plain = published.filter((page) => !posts.has(page) && !unlisted.has(page));
  const ordered = [...inReadingOrder(plain, all, finder, versioning), ...posts.keys(), ...unlisted.keys()];
  const { placements, groups } = placePages(ordered, lang, versioning, { posts, unlisted });
  const profile = profileOf({ title, preset, groups, versions: versioning.all }, settings);
  const home = plain.find(({ file }) => isHome(file));
  const groupOf = new Map(ordered.map((page, index) => [page, placements[index]?.group]));
  const qualified = namesakeTitles(plain, (page) => groupOf.get(page));
  const descriptionOf = ownDescriptions(plain, description, store);
  const pages = ordered.map((page, index): PlannedPage => {
    const { facts, file } = page;
    const placement = placements[index] as Placement;
    const post = posts.get(page);
    const about = post ? post.description : descriptionOf(page);
    // The spreads come last: V8 gives every object that starts with one and then grows a shape of its own.
    return {
      path: publishedPathOf(file, address),
      title: clip(qualified.get(page) ?? titleOf(page, title, home), MAX_TITLE_CHARS),
      description: about && clip(about, MAX_DESCRIPTION_CHARS),
      post: post && { ...post.facts, lang: profile.languages && groups[placement.group]?.lang },
      filters: unlisted.has(page) ? undefined : filtersOf(page, post?.facts),
      unlisted: unlisted.get(page),
      inLlms:
        !facts.noindex &&
        !unlisted.has(page) &&
        !gate.ruleAgainst(file) &&
        groups[placement.group]?.status !== "deprecated",
      ...page,
      ...placement,
    };
  });
  return {
    address,
    finder,
    site: { description, lang, root: address.root, llms: settings.llms, mcpUrl: settings.mcpUrl },
    profile: pages.some(({ filters }) => filters) ? { ...profile, filters: true } : profile,
    preset,
    groups,
    pagefind: settings.search === "pagefind" ? findPagefind(folder) : undefined,
    pages,
    leftOut,
    redirects: redirectsOf(stubs, pages, finder, address),
    wholeSiteRules: gate.wholeSiteRules,
    ruleAgainst: (file) => gate.ruleAgainst(file),
  };
}
