import { oneLine } from "../../plumbing/text.ts";
import type { Node } from "../html/node.ts";
import { find } from "../html/walk.ts";
import { destination } from "./phrasing.ts";
import type { MarkdownWriter } from "./writer.ts";

/** Where scripts that load pictures late keep the real address, while `src` has a placeholder. */
const LAZY_SOURCE =
  /^data-(?:(?:lazy|original|actual|real|lazyload)-?)?(?:src|original|lazy|lazyload|echo|url)$/;
const LAZY_SET = /^data-(?:lazy-|original-)?(?:src)?set$/;
/** No address, or that of a picture which only holds the place. */
const PLACEHOLDER =
  /^$|(?:^|[/_-])(?:blank|spacer|pixel|1x1|placeholder|load(?:ing|er)|spin(?:ner)?|lazy|transparent)\.\w+$/i;
const PICTURE = /^\S+\.(?:a?png|avif|gif|jpe?g|svg|webp)(?:\?\S*)?$/i;

export function image(node: Node, writer: MarkdownWriter): void {
  const text = oneLine(
    node.attribute("alt") ?? node.attribute("aria-label") ?? node.attribute("title") ?? "",
  );
  const source = sourceOf(node) || pictureSource(node.parent);
  if (source && !writer.paragraph.code && !(writer.permalinks && !text)) writer.add("image", text, source);
  else writer.text(text);
}

function sourceOf(node: Node): string {
  const named = (pattern: RegExp): string | undefined => {
    const name = node.attributes?.find((name, at) => at % 2 === 0 && pattern.test(name));
    return name && node.attribute(name);
  };
  const lazy = named(LAZY_SOURCE) ?? "";
  const shown = destination(node.attribute("src"));
  return (
    // The same names are used for switches, as in `data-lazy="true"`.
    destination(/[./]/.test(lazy) ? lazy : "") ||
    largestIn(named(LAZY_SET)) ||
    (PLACEHOLDER.test(shown) ? largestIn(node.attribute("srcset")) || pictureInData(node) : "") ||
    shown
  );
}

/** Any `data-` attribute that holds the address of a picture. */
function pictureInData(node: Node): string {
  const names = node.attributes?.filter((name, at) => at % 2 === 0 && name.startsWith("data-")) ?? [];
  return destination(names.map((name) => node.attribute(name) ?? "").find((value) => PICTURE.test(value)));
}

function pictureSource(picture: Node | undefined): string {
  const source = picture?.name === "picture" && find(picture, ({ name }) => name === "source");
  return source ? sourceOf(source) : "";
}

/** The address of the largest picture in a `srcset`. An address may hold commas, but no space. */
function largestIn(set = ""): string {
  let [best, most] = ["", 0];
  for (const [, address = "", size = "1"] of set.matchAll(/[\s,]*(\S*[^\s,])(?:\s+([\d.]+)[wx])?/gy)) {
    if (Number(size) > most && destination(address)) [best, most] = [address, Number(size)];
  }
  return best;
}
