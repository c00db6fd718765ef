import type { ToolProfile } from "../format/profile.ts";
import { fill } from "../messages/fill.ts";
import type { Descriptions, MessageValues } from "../messages/types.ts";
import { clip } from "../text.ts";
import type { PropertySchema, ToolDescriptor } from "./descriptor.ts";
import { paramsOf, specOf, TOOL_NAMES, type ToolName } from "./specs.ts";

/** How much of a site's name, or of its list of languages, goes into a description. */
const MAX_INSERTED_CHARS = 60;

/** The tools that a site offers here. */
export function offeredTools(profile: ToolProfile, inBrowser: boolean): ToolName[] {
  return TOOL_NAMES.filter(
    (name) => profile.tools.includes(name) && (inBrowser || !specOf(name).browserOnly),
  );
}

/** The name that agents call a tool by. */
export function publicName(name: ToolName, { prefix }: Pick<ToolProfile, "prefix">): string {
  return prefix ? `${prefix}_${name}` : name;
}

/** The values of the `{tool_name}` placeholders. */
export function publicNames(names: ToolName[], profile: ToolProfile): MessageValues {
  return Object.fromEntries(names.map((name) => [name, publicName(name, profile)]));
}

/** Describes one of the `offered` tools. A sentence that points to a tool that is not on offer is left out. */
export function describeTool(
  name: ToolName,
  offered: ToolName[],
  profile: ToolProfile,
  texts: Descriptions,
): ToolDescriptor {
  const values = {
    ...publicNames(offered, profile),
    site: clip(profile.title, MAX_INSERTED_CHARS),
    languages: clip(profile.languages?.join(", ") ?? "", MAX_INSERTED_CHARS),
  };
  const sentences = texts.tools[name].description.filter((sentence) =>
    TOOL_NAMES.every((other) => offered.includes(other) || !sentence.includes(`{${other}}`)),
  );
  const properties: Record<string, PropertySchema> = {};
  const required: string[] = [];
  for (const [key, { required: isRequired, needs: _, ...schema }] of paramsOf(name, profile)) {
    properties[key] = { ...schema, description: fill(texts.params[key], values) };
    if (isRequired) required.push(key);
  }
  return {
    name: publicName(name, profile),
    title: texts.tools[name].title,
    description: fill(sentences.join(" ").replaceAll("。 ", "。"), values),
    inputSchema: {
      type: "object",
      properties,
      ...(required.length > 0 && { required }),
      additionalProperties: false,
    },
    annotations: { readOnlyHint: true },
  };
}
