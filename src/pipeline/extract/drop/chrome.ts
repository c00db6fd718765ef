/** Which rule, if any, drops an element from the content. Rules that go by HTML's own meaning come first. */
import { hasLetterOrDigit } from "../../../core/text.ts";
import type { RuleName } from "../../model/explanation.ts";
import { isHidden } from "../html/hidden.ts";
import type { Node } from "../html/node.ts";
import { BLOCK, HEADING } from "../html/tags.ts";
import { nextElement, rawText } from "../html/walk.ts";
import { numbersNextBlock } from "../normalise/code-blocks.ts";
import { namesItsHolder } from "../normalise/stand-ins.ts";
import { isControl, isControlLink, isSwitch } from "./controls.ts";
import { type PageSetting, ruleForMenu } from "./menus.ts";
import { canBeOpened } from "./openable.ts";

const NEVER_CONTENT = new Set(
  "style template noscript noembed noframes link meta title base select datalist search svg canvas map rp".split(
    " ",
  ),
);
const CHROME_ROLES = /^(?:navigation|search|banner|contentinfo|menu|menubar|toolbar|doc-toc|doc-pagelist)$/;

export function ruleThatDrops(node: Node, page: PageSetting): RuleName | undefined {
  const { name } = node;
  if ((node.attributes || name === "dialog") && staysHidden(node, page)) return "hidden";
  if (name !== "span" && name !== "code" && name !== "a" && holdsNoText(node)) return "no-text";
  return page.hasTheme ? ruleForTheme(node, page) : undefined;
}

function ruleForTheme(node: Node, page: PageSetting): RuleName | undefined {
  const { name, traits } = node;
  if (node.attributes && hasChromeRole(node)) return "theme-role";
  if (traits.chrome || traits.headedChrome || (traits.permalink && name !== "a")) return "theme-name";
  if (traits.unseen && !namesItsHolder(node)) return "screen-reader-text";
  if (traits.codeLabel && isBesideCode(node)) return "code-extra";
  if (name === "a") return isControlLink(node) ? "control" : undefined;
  if (name === "button") return isControl(node) ? "control" : undefined;
  if (name === "label") return isSwitch(node) ? "control" : undefined;
  if (name === "pre") return numbersNextBlock(node) ? "code-extra" : undefined;
  return node.is(BLOCK) && !node.is(HEADING) ? ruleForMenu(node, page) : undefined;
}

/** Scripts, fields and the like. A formula in a script and the box of a task do say something. */
function holdsNoText(node: Node): boolean {
  const { name } = node;
  if (name === "script") return !node.attribute("type")?.startsWith("math/tex");
  if (name === "input")
    return node.attribute("type") !== "checkbox" || !/^(?:li|p)$/.test(node.parent?.name ?? "");
  return NEVER_CONTENT.has(name);
}

function staysHidden(node: Node, { document }: PageSetting): boolean {
  const role = node.attribute("role");
  if (!isHidden(node) && role !== "dialog" && (role !== "tooltip" || isWordWithTooltip(node))) return false;
  const { panel, formula } = node.traits;
  if (panel || formula || role === "tabpanel" || node.first?.name === "math") return false;
  return !canBeOpened(node, document);
}

/** A tooltip never takes the focus. A theme may give its role to the word that shows one. */
function isWordWithTooltip(node: Node): boolean {
  return !node.is(BLOCK) && node.attribute("tabindex") === "0";
}

function hasChromeRole(node: Node): boolean {
  const role = node.attribute("role");
  if (!role) return false;
  if (role === "doc-backlink") return !hasLetterOrDigit(rawText(node));
  return CHROME_ROLES.test(role) && !(role === "banner" && node.parent?.name === "article");
}

function isBesideCode(node: Node): boolean {
  return !node.is(BLOCK) && nextElement(node)?.name === "pre" && node.parent?.name === "div";
}
