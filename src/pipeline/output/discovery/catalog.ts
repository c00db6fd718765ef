/** One document that is both an Agentic Resource Discovery (ARD) manifest and an AI Catalog, its predecessor. */
import { CATALOG_PATH, publicUrlOf, publisherOf, slugOf } from "../../../core/format/identity.ts";
import { folderOf } from "../../../core/paths.ts";
import type { Plan } from "../../model/plan.ts";
import type { Skill } from "./skill.ts";

export function catalogOf(plan: Plan, skill: Skill | undefined): object {
  const { site, profile } = plan;
  const { title } = profile;
  const root = publicUrlOf(site);
  const entry = (kind: string, displayName: string, artifact: object): object => ({
    identifier: `urn:air:${publisherOf(site)}:${slugOf(plan)}:${kind}`,
    displayName,
    description: site.description,
    ...artifact,
    // A registry finds an entry by these, and wants two to five.
    representativeQueries: [`search ${title}`, `read a page of ${title}`, `answer a question about ${title}`],
  });
  const entries = [
    site.mcpUrl &&
      entry("mcp", `${title}: MCP server`, {
        type: "application/mcp-server-card+json",
        url: cardUrlOf(site.mcpUrl),
      }),
    skill && entry("skill", `${title}: agent skill`, skillArtifact(skill, root)),
  ];
  return {
    specVersion: "1.0",
    host: { displayName: title, documentationUrl: root },
    entries: entries.filter(Boolean),
  };
}

/** An entry's `url` must be absolute. Where the site's address is unknown, it holds the skill's metadata instead. */
function skillArtifact({ name, description, path }: Skill, root: string | undefined): object {
  if (root) return { type: "application/agent-skills+md", url: root + path };
  const url = path.slice(folderOf(CATALOG_PATH).length);
  return { type: "application/agent-skills+json", data: { name, description, url } };
}

/** MCP reserves this place, below the endpoint, for a server's card. */
function cardUrlOf(mcpUrl: string): string {
  const { origin, pathname, search } = new URL(mcpUrl);
  return `${origin}${pathname.replace(/\/$/, "")}/server-card${search}`;
}
