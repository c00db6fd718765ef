import { type Environment, expressionOf } from "./apache-expressions.ts";
import { rewritesIn } from "./apache-rewrite.ts";
import { type Directive, named } from "./apache-syntax.ts";
import { regexTest } from "./patterns.ts";
import { type Condition, conditionOn, MAYBE, not } from "./visitor.ts";

/** The variables that `SetEnvIf`, its like and rewrites set in a file. The last line that matches decides. */
export function environmentOf(directives: Directive[], folder: string): Environment {
  const byRewrites = rewritesIn(directives, () => () => MAYBE, folder).map(({ directive, holds }) => ({
    condition: holds,
    names: namesIn(directive.args[2]?.match(/(?<=\b(?:E|env)=)[^,\]]+/gi) ?? []),
  }));
  const setters = [...named(directives, /^(?:setenvif|browsermatch)/).map(setterOf), ...byRewrites];
  const isSet: Environment = (name) => (served) =>
    setters.reduce((truth, { condition, names }) => {
      if (names.includes(`!${name}`)) return Math.min(truth, 1 - condition(served));
      return names.includes(name) ? Math.max(truth, condition(served)) : truth;
    }, 0);
  return (name) =>
    name.startsWith("!") ? not(isSet(name.slice(1).toLowerCase())) : isSet(name.toLowerCase());
}

function setterOf({ name, args }: Directive): { condition: Condition; names: string[] } {
  if (name === "setenvifexpr")
    return { condition: expressionOf(args[0] ?? ""), names: namesIn(args.slice(1)) };
  const [attribute, regex = "", ...words] = name.startsWith("browser") ? ["User-Agent", ...args] : args;
  const variable = /^(?:request|remote|server)_/i.test(attribute ?? "") ? attribute : `HTTP:${attribute}`;
  return {
    condition: conditionOn(`%{${variable}}`, regexTest(regex, name.endsWith("nocase"))),
    names: namesIn(words),
  };
}

function namesIn(settings: string[]): string[] {
  return settings.map((setting) => setting.toLowerCase().replace(/[=:].*/, ""));
}
