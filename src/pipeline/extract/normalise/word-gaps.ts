/** A style sheet sets badges, keys and fields apart, with no space between them in the markup. */

import { hasClass } from "../html/describe.ts";
import { laysOutChildren } from "../html/layout.ts";
import { Node, TEXT } from "../html/node.ts";
import type { RuleLog } from "../html/rule-log.ts";
import { BLOCK } from "../html/tags.ts";
import { closest } from "../html/walk.ts";

/** Chinese, Japanese and Thai have no spaces between words, so they need none here. */
const WORD_END = /(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}]/u;
const WHOLE_WORDS = /^(?:time|label|button|data|output)$/;
/** They change how letters look, and may start or end inside a word. */
const STYLES = /^(?:b|strong|i|em|u|s|del|ins|mark|font|sub|sup|var|big|ruby|wbr)$/;

/** Puts a space between two neighbours if they are separate things and would read as one word. */
export function partWords(left: Node, right: Node, log: RuleLog): void {
  if (left.is(BLOCK) || right.is(BLOCK)) return;
  // Nearly all neighbours have a space between them.
  const after = edgeText(right, "first");
  const before = after !== "" && after.charCodeAt(0) > 32 ? edgeText(left, "last") : "";
  if (before === "" || before.charCodeAt(before.length - 1) <= 32) return;
  const areKeys = left.name === "kbd" && right.name === "kbd";
  const areBadges = left.traits.badge && right.traits.badge;
  const touch = WORD_END.test(after.charAt(0)) && WORD_END.test(before.charAt(before.length - 1));
  if (!areKeys && !areBadges && !(touch && areSeparate(left, right) && !closest(left.parent, isCode))) return;
  log.rewrite(right, "word-gap");
  right.parent?.insert(new Node(TEXT, " "), right);
}

function areSeparate(left: Node, right: Node): boolean {
  if (isWholeWord(left) || isWholeWord(right)) return true;
  const [before, after] = [edgeText(left, "last"), edgeText(right, "first")];
  // One letter on its own is an initial, or part of an animation.
  const areWords = before.length > 1 && after.length > 1;
  if (left.tag === TEXT || right.tag === TEXT) {
    const { name, traits } = left.tag === TEXT ? right : left;
    return areWords && name === "span" && traits.telling && /^\p{Ll}\p{Lu}/u.test(before.slice(-1) + after);
  }
  if (left.attribute("role") && right.attribute("role")) return true;
  if (left.name === "kbd" || right.name === "kbd") return true;
  if (left.name === "a" && right.name === "a") return left.attribute("href") !== right.attribute("href");
  if (left.name === "code" && right.name === "code") return true;
  if (!areWords) return false;
  if (left.traits.telling || right.traits.telling) return true;
  return (left.parent !== undefined && laysOutChildren(left.parent)) || !(isStyle(left) || isStyle(right));
}

function isWholeWord(node: Node): boolean {
  return node.traits.badge || node.traits.unseen || WHOLE_WORDS.test(node.name);
}

/** A word processor starts a new span wherever the style changes. */
function isStyle(node: Node): boolean {
  return (
    STYLES.test(node.name) || (node.name === "span" && (hasClass(node) || node.attributes !== undefined))
  );
}

function isCode(node: Node): boolean {
  return node.name === "code" || node.traits.declaration;
}

function edgeText(node: Node, side: "first" | "last"): string {
  let edge = node;
  for (let inner = edge[side]; inner; inner = inner[side]) edge = inner;
  return edge.text;
}
