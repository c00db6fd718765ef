/** A style sheet sets badges, keys and fields apart, with no space between them in the markup. */
import { laysOutChildren } from "../html/layout.ts";
import { Node, TEXT } from "../html/node.ts";
import { BLOCK } from "../html/tags.ts";
import { closest } from "../html/walk.ts";
import { BADGE, DECLARATION, traitsOf } from "../themes/traits.ts";

/** Chinese, Japanese and Thai have no spaces between words, so they need none here. */
const WORD_END = /(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}]/u;
const WHOLE_WORDS = new Set("kbd time label button data output".split(" "));
/** Highlighters and word processors give short names to spans that may end anywhere. */
const TELLING_CLASS = /[a-z]{3}/i;

/** Puts a space between two neighbours if they are separate things and would read as one word. */
export function partWords(left: Node, right: Node): void {
  if (left.is(BLOCK) || right.is(BLOCK)) return;
  const [end, start] = [edgeText(left, "last").at(-1), edgeText(right, "first").at(0)];
  if (!end?.trim() || !start?.trim()) return;
  const areKeys = left.name === "kbd" && right.name === "kbd";
  const areBadges = isBadge(left) && isBadge(right);
  const touch = WORD_END.test(end) && WORD_END.test(start);
  if (areKeys || areBadges || (touch && areSeparate(left, right) && !closest(left.parent, isCode)))
    right.parent?.insert(new Node(TEXT, " "), right);
}

function areSeparate(left: Node, right: Node): boolean {
  if (isBadge(left) || isBadge(right)) return true;
  if (left.tag === TEXT || right.tag === TEXT) return false;
  if (left.attribute("role") && right.attribute("role")) return true;
  if (WHOLE_WORDS.has(left.name) || WHOLE_WORDS.has(right.name)) return true;
  if (left.name === "a" && right.name === "a") return left.attribute("href") !== right.attribute("href");
  if (left.name === "code" && right.name === "code") return true;
  // One letter on its own is an initial, or part of an animation.
  const areWords = edgeText(left, "last").length > 1 && edgeText(right, "first").length > 1;
  const areNamed = TELLING_CLASS.test(left.className) && TELLING_CLASS.test(right.className);
  return areWords && (areNamed || (left.parent !== undefined && laysOutChildren(left.parent)));
}

function isBadge(node: Node): boolean {
  return (traitsOf(node.className) & BADGE) !== 0;
}

function isCode(node: Node): boolean {
  return node.name === "code" || (traitsOf(node.className) & DECLARATION) !== 0;
}

function edgeText(node: Node, side: "first" | "last"): string {
  let edge = node;
  for (let inner = edge[side]; inner; inner = inner[side]) edge = inner;
  return edge.text;
}
