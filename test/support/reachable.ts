/** Holds the text of an OpenAPI description against the description itself. It shares no code with the reader. */
import { anchorHoldersOf } from "../../src/pipeline/index/passages.ts";

const METHODS = /^(?:get|put|post|patch|delete)$/;
const LIMITS = /^(?:exclusiveM|m)(?:in|ax)|^multipleOf$/;
const DATA = /^(?:x-.*|examples?|default|const|enum|links|definitions|\$defs)$/;

/** The field names, enum values and limits that an operation can reach. */
function reachable(start, root) {
  const at = (ref) =>
    decodeURIComponent(ref)
      .split("/")
      .slice(1)
      .reduce((value, key) => value?.[key.replaceAll("~1", "/").replaceAll("~0", "~")], root);
  const found = new Set();
  const objects = new Set(start);
  for (const object of objects) {
    for (const [key, value] of Object.entries(object ?? {})) {
      if (key === "$ref") objects.add(at(value));
      else if (key === "properties") {
        for (const name of Object.keys(value)) found.add(name);
        for (const schema of Object.values(value)) objects.add(schema);
      } else if (key === "enum") for (const each of value) found.add(String(each).trim());
      else if (LIMITS.test(key) && typeof value === "number") found.add(String(value));
      else if (key === "mapping") for (const ref of Object.values(value)) objects.add(at(ref));
      else if (typeof value === "object" && (!DATA.test(key) || value?.description)) objects.add(value);
    }
  }
  return found;
}

/** What each operation can reach and is not in its section, or in those that are up to `maxLinks` links away. */
export function unreachedIn(root, { markdown, sections, links }, maxLinks) {
  const byAnchor = new Map(
    anchorHoldersOf(sections).map((holder) => [sections[holder].anchor ?? "", holder]),
  );
  const linksOf = sections.map(() => []);
  for (const { href, section } of links)
    linksOf[section].push(byAnchor.get(decodeURIComponent(href.slice(1))) ?? section);
  const textOf = (index) => markdown.slice(sections[index].start, sections[index].end);
  return Object.entries(root.paths ?? {}).flatMap(([path, item]) =>
    Object.keys(item)
      .filter((method) => METHODS.test(method))
      .flatMap((method) => {
        const request = `${method.toUpperCase()} ${path}`;
        const own = sections.findIndex(
          ({ heading }) => heading === request || heading.endsWith(`(${request})`),
        );
        const near = new Map([[own, 0]]);
        for (const [index, away] of near)
          for (const next of away < maxLinks ? linksOf[index] : [])
            if (!near.has(next)) near.set(next, away + 1);
        const text = [...near.keys()].map(textOf).join("\n");
        const all = [...reachable([item[method], item.parameters], root)];
        return all.filter((each) => !text.includes(each)).map((each) => `${request}: ${each}`);
      }),
  );
}
