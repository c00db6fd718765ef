import { pathToFileURL } from "node:url";
import { publicUrlOf } from "../../core/format/identity.ts";
import type { Manifest } from "../../core/format/manifest.ts";
import type { ToolProfile } from "../../core/format/profile.ts";
import { languageOf } from "../../core/language.ts";
import { parseUrl } from "../../core/paths.ts";
import type { ToolResult } from "../../core/tools/descriptor.ts";
import { errorResult } from "../../core/tools/results.ts";
import { UNNAMED_SITE } from "../../pipeline/entry.ts";
import { isWebUrl } from "../open-site.ts";
import { asDocsSite, DOCS_TOOLS, type DocsTool, docsToolsOf } from "./docs-tools.ts";
import type { Member } from "./member.ts";
import { namesOf } from "./names.ts";
import { whyUnavailable } from "./unavailable.ts";
import { WaitLimits } from "./wait-limits.ts";

export type ToolInput = Record<string, unknown>;

/** One site's answer to a call. */
export interface SiteAnswer {
  site: string;
  result: ToolResult;
}

/** Calls the tool on one site. A site that is down gives an error result. */
export type Ask = (site: string, input: ToolInput) => Promise<SiteAnswer>;

/** The sites of one server, by their names. */
export class SiteList {
  readonly members: Map<string, Member>;
  readonly #waitLimits = new WaitLimits();

  constructor(members: Member[]) {
    const names = namesOf(members.map(({ location }) => location));
    this.members = new Map(members.map((member, index) => [names[index] as string, member]));
  }

  get names(): string[] {
    return [...this.members.keys()];
  }

  /** The language of the tools' texts: the sites' own, if they all have the same. */
  get lang(): string {
    const [first = "en", ...others] = new Set(this.#manifests.map(({ site }) => languageOf(site.lang)));
    return others.length === 0 ? first : "en";
  }

  /** What the sites offer together. One that has not answered yet is taken to have all the docs tools. */
  get profile(): Omit<ToolProfile, "tools"> & { tools: DocsTool[] } {
    const manifests = this.#manifests;
    const offered = [...this.members.values()].flatMap(({ manifest }) =>
      manifest ? docsToolsOf(manifest) : DOCS_TOOLS,
    );
    const versions = [...new Set(manifests.flatMap(({ profile }) => profile.versions ?? []))];
    const languages = [...new Set(manifests.flatMap(({ groups }) => groups.map(({ lang }) => lang)))];
    return {
      title: [...this.members]
        .map(([name, { manifest }]) =>
          manifest && manifest.profile.title !== UNNAMED_SITE ? manifest.profile.title : name,
        )
        .join(", "),
      tools: DOCS_TOOLS.filter((tool) => offered.includes(tool)),
      versions: versions.length > 0 ? versions : undefined,
      languages: languages.length > 1 ? languages : undefined,
    };
  }

  get #manifests(): Manifest[] {
    return [...this.members.values()].flatMap(({ manifest }) => manifest ?? []);
  }

  /** The name of the site that an agent means. It may also give the site's location, root or title. */
  nameOf(given: unknown): unknown {
    if (typeof given !== "string" || this.members.has(given)) return given;
    const bare = (text = ""): string => text.replace(/\/$/, "");
    const meant = [...this.members].filter(([, member]) =>
      [member.location, member.manifest?.profile.title, ...rootsOf(member)].map(bare).includes(bare(given)),
    );
    return meant.length === 1 ? meant[0]?.[0] : given;
  }

  /** The sites that a whole URL is under, the closest first. */
  ownersOf(url: unknown): string[] {
    const address = `${parseUrl(String(url).trim())?.href.replace(/[?#].*/s, "")}/`;
    const owners = [...this.members].flatMap(([name, member]) =>
      rootsOf(member)
        .filter((root) => address.startsWith(root))
        .map(({ length }) => ({ name, length })),
    );
    return [...new Set(owners.sort((a, b) => b.length - a.length).map(({ name }) => name))];
  }

  /** Opens the sites for one call, and gives the way to ask them. */
  async open(names: string[], tool: DocsTool, signal: AbortSignal): Promise<Ask> {
    const opened = await Promise.all(
      names.map(async (name): Promise<[string, (input: ToolInput) => Promise<ToolResult>]> => {
        const member = this.members.get(name) as Member;
        const othersCanAnswer = names.some((other) => other !== name && this.members.get(other)?.manifest);
        try {
          const site = await this.#waitLimits.open(member, othersCanAnswer, signal);
          const docs = asDocsSite(member.location, site);
          return [name, (input) => docs.call(tool, withoutOwnLanguage(input, site.manifest), { signal })];
        } catch (error) {
          return [name, () => Promise.reject(error)];
        }
      }),
    );
    const calls = new Map(opened);
    return async (site, input) => {
      try {
        return { site, result: await (calls.get(site) as (input: ToolInput) => Promise<ToolResult>)(input) };
      } catch (error) {
        signal.throwIfAborted();
        return { site, result: errorResult("docs", "index", whyUnavailable(site, error, this.lang)) };
      }
    };
  }
}

/** The URLs that a site's pages are under, each with a final slash. */
function rootsOf({ location, manifest }: Member): string[] {
  const own = isWebUrl(location) ? parseUrl(location) : pathToFileURL(location);
  const folder = own?.href.replace(/[?#].*/s, "").replace(/\/(?:[^/]*\.html?)?$|$/, "/");
  return [folder, manifest && publicUrlOf(manifest.site)].filter((root) => root !== undefined);
}

/** A site in one language has no `lang` input, but a call for that language is meant for it too. */
function withoutOwnLanguage(input: ToolInput, { profile, groups }: Manifest): ToolInput {
  const { lang, ...rest } = input;
  const isOwn = typeof lang === "string" && groups.some((group) => group.lang === languageOf(lang));
  return isOwn && !profile.languages ? rest : input;
}
