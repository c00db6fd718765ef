import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { publicUrlOf } from "../../core/format/identity.ts";
import type { Manifest } from "../../core/format/manifest.ts";
import type { ToolProfile } from "../../core/format/profile.ts";
import { languageOf } from "../../core/language.ts";
import { decodePath, parseUrl } from "../../core/paths.ts";
import { UNNAMED_SITE } from "../../pipeline/entry.ts";
import { hasNamelessHost, nameFromTitle, namesOf } from "../names/source-names.ts";
import { isWebUrl } from "../open-site.ts";
import { DOCS_TOOLS, type DocsTool, docsToolsOf, fileRootOf } from "./docs-tools.ts";
import { isPackage, type Member } from "./member.ts";

/** The sites of one server at one moment, and their names. */
export class SiteList {
  readonly members: Member[];
  readonly names: string[];
  readonly #names = new Map<Member, string>();
  readonly #byLocation = new Map<Member, string>();

  constructor(members: Member[]) {
    this.members = members;
    const unnamed = members.filter(({ name }) => name === undefined);
    const given = members.flatMap(({ name }) => name ?? []);
    const defaults = namesOf(
      unnamed.map(({ location }) => location),
      given,
    );
    const taken = new Set([...given, ...defaults]);
    for (const member of members) {
      const byLocation = member.name ?? (defaults[unnamed.indexOf(member)] as string);
      const byTitle =
        !member.name && hasNamelessHost(member.location) && nameFromTitle(ownTitleOf(member) ?? "");
      const name = byTitle && !taken.has(byTitle) ? byTitle : byLocation;
      taken.add(name);
      this.#names.set(member, name);
      this.#byLocation.set(member, byLocation);
    }
    this.names = [...new Set(this.#names.values())];
  }

  nameOf(member: Member): string {
    return this.#names.get(member) as string;
  }

  /** What a person would call each site. */
  get titles(): string[] {
    return [
      ...new Set(this.members.map((member) => member.name ?? ownTitleOf(member) ?? this.nameOf(member))),
    ];
  }

  /** By name, the titles that the sites give themselves. A package has none but its name. */
  get ownTitles(): Map<string, string> {
    const sites = this.members.filter((member) => !isPackage(member));
    return new Map(sites.map((member) => [this.nameOf(member), ownTitleOf(member) ?? ""]));
  }

  /** The language of the tools' texts: the sites' own, if they all have the same. */
  get lang(): string {
    const langs = this.members.flatMap((member) =>
      isPackage(member) ? "en" : (member.manifest?.site.lang ?? []),
    );
    const [first = "en", ...others] = new Set(langs.map(languageOf));
    return others.length === 0 ? first : "en";
  }

  /** What the sites offer together. One that has not answered yet is taken to have all the docs tools. */
  get profile(): Omit<ToolProfile, "tools" | "title"> & { tools: DocsTool[] } {
    const manifests = this.members.flatMap(({ manifest }): Manifest | [] => manifest ?? []);
    const offered = this.members.flatMap(({ manifest }) => (manifest ? docsToolsOf(manifest) : DOCS_TOOLS));
    const versions = [...new Set(manifests.flatMap(({ profile }) => profile.versions ?? []))];
    const languages = [...new Set(manifests.flatMap(({ groups }) => groups.map(({ lang }) => lang)))];
    return {
      tools: DOCS_TOOLS.filter((tool) => offered.length === 0 || offered.includes(tool)),
      versions: versions.length > 0 ? versions : undefined,
      languages: languages.length > 1 ? languages : undefined,
      filters: manifests.some(({ profile }) => profile.filters) || undefined,
    };
  }

  /** The members of the site that an agent means. It may also give the site's title, its location or the end of that. */
  membersCalled(given: string): Member[] {
    const bare = (text = ""): string => text.replace(/\/(?:index\.html?)?$/, "").toLowerCase();
    const isMeant = (member: Member): boolean =>
      [this.nameOf(member), this.#byLocation.get(member), ownTitleOf(member)]
        .map(bare)
        .includes(bare(given)) ||
      [member.location, ...rootsOf(member)].some((place) => `/${bare(place)}`.endsWith(`/${bare(given)}`));
    const meant = new Set(this.members.filter(isMeant).map((member) => this.nameOf(member)));
    const name = this.names.includes(given) ? given : meant.size === 1 && [...meant][0];
    return this.members.filter((member) => this.nameOf(member) === name);
  }

  urlOfPackageFile(path: string): string | undefined {
    const [, folder, file = ""] =
      /^(?:\.\/)?(.*node_modules\/(?:@[^/]+\/)?[^/]+)\/?(.*)/s.exec(path.trim()) ?? [];
    const root = this.members
      .filter(isPackage)
      .map(({ location }) => fileRootOf(location))
      .find((each) => each.endsWith(`/${folder}/`));
    return root && root + file;
  }

  /** The members that a whole URL is under, the closest first. A link in a page on the disk is a path from the root. */
  ownersOf(given: string): Member[] {
    const url = isAbsolute(given) ? pathToFileURL(decodePath(given.replace(/#.*/s, ""))) : parseUrl(given);
    const address = decodePath(`${url?.href.replace(/[?#].*/s, "")}/`);
    const owners = this.members.flatMap((member) =>
      rootsOf(member)
        .filter((root) => address.startsWith(decodePath(root)))
        .map(({ length }) => ({ member, length })),
    );
    return [...new Set(owners.sort((a, b) => b.length - a.length).map(({ member }) => member))];
  }
}

function ownTitleOf({ manifest }: Member): string | undefined {
  return manifest?.profile.title === UNNAMED_SITE ? undefined : manifest?.profile.title;
}

/** The URLs that a site's pages are under, each with a final slash. */
function rootsOf(member: Member): string[] {
  const { location, manifest } = member;
  if (isPackage(member)) return [fileRootOf(location)];
  const own = isWebUrl(location)
    ? parseUrl(location)
        ?.href.replace(/[?#].*/s, "")
        .replace(/\/(?:[^/]*\.(?:html?|mdx?|txt|json|ya?ml|pdf))?$|$/, "/")
    : fileRootOf(location);
  return [own, manifest && publicUrlOf(manifest.site)].filter((root) => root !== undefined);
}
