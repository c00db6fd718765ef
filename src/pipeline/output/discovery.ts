/** `.well-known/`: an AI Catalog (0.9) and an Agent Skills discovery index (0.2.0), with the skill that both list. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ARD_PATH, CATALOG_PATH, publicUrlOf, publisherOf } from "../../core/format/identity.ts";
import { destinationOf, folderOf } from "../model/links.ts";
import type { Plan } from "../model/plan.ts";
import type { Settings } from "../options/settings.ts";
import type { SiteFolder } from "../plumbing/folder/site-folder.ts";
import type { PublicFiles } from "./public-files.ts";
import { SKILLS_FOLDER, type Skill, skillOf } from "./skill.ts";

const INDEX_PATH = `${SKILLS_FOLDER}index.json`;

export function writeDiscovery(plan: Plan, settings: Settings, folder: SiteFolder, files: PublicFiles): void {
  const skill = skillOf(plan, settings);
  // A skill that the owner has edited is listed as it stands: a client refuses one whose digest is wrong.
  const published = files.isFree(skill.path, skill.text)
    ? skill.text
    : folder.files.has(skill.path) && readFileSync(join(folder.dir, skill.path));
  const lists = new Map([
    [INDEX_PATH, jsonOf(skillIndexOf(skill, published))],
    [ARD_PATH, jsonOf(catalogOf(plan, skill, published !== false))],
    [CATALOG_PATH, jsonOf(catalogOf(plan, skill, published !== false))],
  ]);
  if ([...lists].some(([path, json]) => files.isFree(path, json))) files.write(skill.path, skill.text);
  for (const [path, json] of lists) files.write(path, json);
}

function skillIndexOf(skill: Skill, content: Uint8Array | string | false): object {
  const { name, description, path } = skill;
  const entry = content !== false && {
    name,
    type: "skill-md",
    description,
    // Clients resolve it against the index, so it holds on a preview's origin too.
    url: path.slice(SKILLS_FOLDER.length),
    digest: `sha256:${createHash("sha256").update(content).digest("hex")}`,
  };
  return {
    $schema: "https://schemas.agentskills.io/discovery/0.2.0/schema.json",
    skills: entry ? [entry] : [],
  };
}

function catalogOf({ site, profile }: Plan, skill: Skill, hasSkill: boolean): object {
  const { root, mcpUrl, llms } = site;
  const idOf = (namespace: string): string => `urn:air:${publisherOf(site)}:${namespace}:${skill.name}`;
  const urlOf = (url: string): string => destinationOf({ own: true, url }, folderOf(CATALOG_PATH), root);
  const entries = [
    mcpUrl && { identifier: idOf("mcp"), type: "application/mcp-server-card+json", url: cardUrlOf(mcpUrl) },
    hasSkill && { identifier: idOf("skill"), type: "application/agent-skills+md", url: urlOf(skill.path) },
    llms && {
      identifier: idOf("llms-txt"),
      type: "text/plain",
      url: urlOf("llms.txt"),
      displayName: `${profile.title}: index of pages`,
    },
  ];
  return {
    specVersion: "0.9",
    host: { displayName: profile.title, documentationUrl: publicUrlOf(site) },
    entries: entries.filter(Boolean),
  };
}

/** MCP reserves this place, below the endpoint, for a server's card. */
function cardUrlOf(mcpUrl: string): string {
  const { origin, pathname, search } = new URL(mcpUrl);
  return `${origin}${pathname.replace(/\/$/, "")}/server-card${search}`;
}

function jsonOf(value: object): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}
