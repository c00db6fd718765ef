import type { RuleEffect, RuleName } from "../../model/explanation.ts";
import { selectorOf } from "./describe.ts";
import { type Node, TEXT } from "./node.ts";
import { plainText } from "./walk.ts";

/** Rules change a page's text through this, so that each change can be explained. Off, it costs nothing. */
export class RuleLog {
  readonly effects: RuleEffect[] | undefined;

  constructor(isOn = false) {
    this.effects = isOn ? [] : undefined;
  }

  /** Takes a node out of the tree. */
  drop(node: Node, rule: RuleName): void {
    this.leaveOut(node, rule);
    node.remove();
  }

  /** Takes all that an element holds out of the tree. */
  empty(node: Node, rule: RuleName): void {
    this.leaveOut(node, rule);
    node.first = node.last = undefined;
  }

  /** Notes that a node's text is not written. `text` is for one whose text is not in the tree. */
  leaveOut(node: Node, rule: RuleName, text?: () => string): void {
    if (this.effects) this.add(node, rule, "dropped", text?.());
  }

  /** Notes that a node is about to be moved or to get another form. */
  rewrite(node: Node, rule: RuleName): void {
    if (this.effects) this.add(node, rule, "rewritten");
  }

  private add(node: Node, rule: RuleName, action: RuleEffect["action"], text = plainText(node)): void {
    const holder = node.tag === TEXT ? (node.parent ?? node) : node;
    if (/[^\s\p{Co}]/u.test(text)) this.effects?.push({ rule, action, element: selectorOf(holder), text });
  }
}
