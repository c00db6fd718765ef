/** `Require`, and the older `Order`, `Allow` and `Deny`. A section that has either kind replaces that of its parents. */
import type { HostRule } from "../../model/site-rule.ts";
import { type Environment, expressionOf } from "./apache-expressions.ts";
import { type Directive, forReading, named } from "./apache-syntax.ts";
import { allOf, anyOf, type Condition, not, rulesWhere } from "./visitor.ts";

const REQUIRE = /^require(?:all|any|none)?$/;

export function accessRules(directives: Directive[], scope: Condition, env: Environment): HostRule[] {
  const requires = named(directives, REQUIRE);
  const older = named(directives, /^(?:order|allow|deny|satisfy)$/);
  const byRequire = anyOf(requires.map((each) => grants(each, env)));
  const byOlder = olderGrants(older, env);
  const rulesFor = (list: string, granted: Condition, { text, line }: Directive): HostRule[] => [
    ...rulesWhere(allOf([scope, not(granted)]), { list, text, line, reason: "restricted" }),
    ...rulesWhere(allOf([scope, granted]), { list, text, line }),
  ];
  const [require, deny] = [requires[0], named(older, /^deny$/)[0] ?? older[0]];
  const required = require ? rulesFor("Require", byRequire, require) : [];
  if (!deny) return required;
  if (!older.some(({ text }) => /^satisfy\s+any/i.test(text)))
    return [...required, ...rulesFor("Allow", byOlder, deny)];
  const either = (list: string): HostRule[] => rulesFor(list, anyOf([byRequire, byOlder]), require ?? deny);
  // A deeper `Order`, `Allow` or `Deny` also ends `Satisfy any`, and then `Require` holds again.
  const waived = either("Require").map((rule) => (rule.reason ? rule : { ...rule, tiedTo: "Allow" }));
  return [...waived, ...required, ...either("Allow")];
}

/** The public has no login, and is at none of the addresses that a rule names. */
function grants(directive: Directive, env: Environment): Condition {
  const { name, args, children } = directive;
  if (children) {
    const inner = named(forReading(children), REQUIRE).map((each) => grants(each, env));
    return name === "requireall" ? allOf(inner) : name === "requireany" ? anyOf(inner) : not(anyOf(inner));
  }
  const [kind = "", ...values] = args;
  switch (kind.toLowerCase()) {
    case "not":
      return not(grants({ ...directive, args: values }, env));
    case "env":
      return anyOf(values.map(env));
    case "expr":
      return expressionOf(values.length === 1 ? String(values) : directive.text.replace(/^.*?expr/i, ""));
    case "method":
      return () => Number(values.includes("GET"));
    default:
      return () => Number(/^all granted$/i.test(args.join(" ")));
  }
}

function olderGrants(directives: Directive[], env: Environment): Condition {
  const names = (kind: RegExp): Condition =>
    anyOf(
      named(directives, kind)
        .flatMap(({ args }) => args.slice(1))
        .map((who) => (/^env=/i.test(who) ? env(who.slice(4)) : () => Number(/^all$/i.test(who)))),
    );
  const tests = [names(/^allow$/), not(names(/^deny$/))];
  const order = named(directives, /^order$/).at(-1)?.args[0] ?? "deny";
  return /^deny/i.test(order) ? anyOf(tests) : allOf(tests);
}
