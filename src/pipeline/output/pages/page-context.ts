import type { UiConfig } from "../../../core/format/page-config.ts";
import type { ToolProfile } from "../../../core/format/profile.ts";
import type { SiteAddress } from "../../model/links.ts";
import type { Plan } from "../../model/plan.ts";
import type { Settings } from "../../options/settings.ts";
import { uiConfigOf } from "../browser/ui-config.ts";

/** What any thread needs to know of the site in order to write one page's twin and tags. */
export interface PageContext
  extends Pick<Settings, "base" | "llms" | "discovery" | "polyfill" | "originTrial"> {
  address: SiteAddress;
  profile: ToolProfile;
  lang: string;
  ui?: UiConfig;
}

export function pageContextOf({ address, profile, site }: Plan, settings: Settings): PageContext {
  const { base, llms, discovery, polyfill, originTrial } = settings;
  return {
    ui: uiConfigOf(settings),
    address,
    profile,
    lang: site.lang,
    base,
    llms,
    discovery,
    polyfill,
    originTrial,
  };
}
