/** `.well-known/`: the catalog under its two names and an Agent Skills discovery index (0.2.0), with the skill that both list. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ARD_PATH, CATALOG_PATH } from "../../../core/format/identity.ts";
import type { SiteFolder } from "../../folder/site-folder.ts";
import type { Plan } from "../../model/plan.ts";
import type { Settings } from "../../options/settings.ts";
import type { PublicFiles } from "../public-files.ts";
import { catalogOf } from "./catalog.ts";
import { SKILLS_FOLDER, type Skill, skillOf } from "./skill.ts";

const INDEX_PATH = `${SKILLS_FOLDER}index.json`;

export function writeDiscovery(plan: Plan, settings: Settings, folder: SiteFolder, files: PublicFiles): void {
  const skill = skillOf(plan, settings);
  const ownersFile = (path: string, ours: string): Buffer | undefined =>
    !files.isFree(path, ours) && folder.files.has(path) ? readFileSync(join(folder.dir, path)) : undefined;
  // A skill that the owner has edited is listed as it stands: a client refuses one whose digest is wrong.
  const published = files.isFree(skill.path, skill.text) ? skill.text : ownersFile(skill.path, skill.text);
  const index = jsonOf(skillIndexOf(skill, published));
  const catalog = jsonOf(catalogOf(plan, published === undefined ? undefined : skill));
  // A client reads only one of the catalog's two names, so ours under one name would hide the owner's under the other.
  const ownersCatalog = ownersFile(ARD_PATH, catalog) ?? ownersFile(CATALOG_PATH, catalog);
  const namesSkill = files.isFree(INDEX_PATH, index) || (!ownersCatalog && files.isFree(ARD_PATH, catalog));
  if (namesSkill) files.write(skill.path, skill.text);
  files.write(INDEX_PATH, index);
  for (const path of [ARD_PATH, CATALOG_PATH])
    files.write(path, ownersCatalog && files.isFree(path, catalog) ? ownersCatalog : catalog);
}

function skillIndexOf(skill: Skill, content: Uint8Array | string | undefined): object {
  const { name, description, path } = skill;
  const entry = content !== undefined && {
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

function jsonOf(value: object): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}
