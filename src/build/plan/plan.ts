import { languageOf } from "../../core/language.ts";
import { clip } from "../../core/text.ts";
import type { Listing } from "../folder/scan.ts";
import type { Settings } from "../options/settings.ts";
import type { ReadPage } from "../work/read-page.ts";
import type { Spool } from "../work/spool.ts";
import { addressOf } from "./address.ts";
import { identityOf } from "./identity.ts";
import { sitePathOf } from "./links.ts";
import { inReadingOrder } from "./order.ts";
import { PageFinder } from "./page-finder.ts";
import { type Placement, placePages } from "./placement.ts";
import { profileOf } from "./profile.ts";
import type { HiddenPage, Plan, PlannedPage } from "./types.ts";
import { versioningOf } from "./versions.ts";
import { isPrivate, visibilityOf } from "./visibility.ts";

const MAX_TITLE_CHARS = 200;
const MAX_DESCRIPTION_CHARS = 200;

/** Decides what is published, in which order, and as what. It writes nothing. */
export function planSite(all: ReadPage[], listing: Listing, settings: Settings, spool: Spool): Plan {
  const address = addressOf(all, listing, settings, spool);
  const finder = new PageFinder(address);
  const versioning = versioningOf(all, settings.versions);
  const reasonFor = visibilityOf(settings, versioning);
  const readable: ReadPage[] = [];
  const leftOut: HiddenPage[] = [];
  for (const page of all) {
    const reason = reasonFor(page);
    if (reason) leftOut.push({ ...page, reason });
    else readable.push(page);
  }
  const { title, description, lang } = identityOf(readable, settings);
  const ordered = inReadingOrder(readable, all, finder);
  const { placements, groups } = placePages(ordered, lang, versioning);
  const pages = ordered.map((page, index): PlannedPage => {
    const { facts, file } = page;
    const placement = placements[index] as Placement;
    return {
      ...page,
      ...placement,
      path: sitePathOf(file),
      title: clip(facts.title || facts.documentTitle || file, MAX_TITLE_CHARS),
      // A description that every page inherits from the site says nothing about this one.
      description:
        facts.description === description && sitePathOf(file) !== ""
          ? undefined
          : facts.description && clip(facts.description, MAX_DESCRIPTION_CHARS),
      stemmed: languageOf(facts.lang ?? settings.lang ?? "en") === "en",
      inLlms: !facts.noindex && groups[placement.group]?.status !== "deprecated",
    };
  });
  const preset = "docs";
  return {
    address,
    finder,
    site: { description, lang, root: address.root, llms: settings.llms, mcpUrl: settings.mcpUrl },
    profile: profileOf({ title, preset, groups, versions: versioning.all }, settings),
    preset,
    groups,
    pages,
    leftOut,
    wordIndexes: leftOut.filter(({ facts, reason }) => facts.role === "generated" && !isPrivate(reason)),
  };
}
