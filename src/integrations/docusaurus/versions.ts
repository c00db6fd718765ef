import type { Version } from "../../pipeline/entry.ts";

export interface LoadedPlugin {
  name: string;
  content?: unknown;
}

interface DocsContent {
  loadedVersions: { versionName: string; path: string; isLast: boolean }[];
}

/** The versions of the docs plugins, in every locale. Their own paths start with `baseUrl`, the present locale's. */
export function versionsOf(
  plugins: LoadedPlugin[],
  baseUrl: string,
  localePaths: string[],
  cleanUrls: boolean,
): Version[] | undefined {
  const versions = plugins
    .filter(({ name }) => name === "docusaurus-plugin-content-docs")
    .map(({ content }) => (content as DocsContent).loadedVersions)
    .filter((loaded) => loaded.length > 1)
    .flat()
    .flatMap(({ versionName: name, path, isLast }) =>
      localePaths
        .map((locale) => `/${locale}${path.slice(baseUrl.length)}`)
        // Without trailing slashes, a version's front page lies beside its folder.
        .flatMap((folder) => (cleanUrls && !folder.endsWith("/") ? [folder, `${folder}.html`] : [folder]))
        .map((path): Version => ({ path, ...namedVersion(name, isLast) })),
    );
  return versions.length > 0 ? versions : undefined;
}

/** To Docusaurus, "current" means the docs that are being written. A reader would take it for the release. */
function namedVersion(name: string, isServedByDefault: boolean): Omit<Version, "path"> {
  if (isServedByDefault) return { name, status: "current" };
  return name === "current" ? { name: "unreleased", status: "unreleased" } : { name, status: "supported" };
}
