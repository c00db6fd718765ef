/** Apache's expressions and environment variables, as conditions. */
import { type Directive, named } from "./apache-syntax.ts";
import { regexTest, unclear, wildcardTest } from "./patterns.ts";
import { type Condition, conditionOn, MAYBE, not } from "./visitor.ts";

/** Tells whether a variable is set. Its name may start with "!". */
export type Environment = (name: string) => Condition;

const COMPARISON =
  /^\s*(%\{[\w:-]+\})\s*(?:([=!])~\s*(?:m([^\w\s])|\/)((?:(?!\s(?:&&|\|\|)\s).)*)[^\w\s](i?)|([=!])=\s*'([^']*)'|-strc?match\s*'([^']*)')\s*$/;

/** One comparison is followed. Any other expression is unclear if it is about the path. */
export function expressionOf(expression: string): Condition {
  const [, variable, matchSign, , regex, flag, equalSign, text, wildcard] = COMPARISON.exec(expression) ?? [];
  if (!variable) return /URI|FILENAME|PATH_INFO|THE_REQUEST|env/i.test(expression) ? unclear : () => MAYBE;
  const test =
    regex !== undefined
      ? regexTest(regex, flag === "i")
      : wildcard !== undefined
        ? wildcardTest(wildcard)
        : (value: string): boolean => value === text;
  const condition = conditionOn(variable, test);
  return (matchSign ?? equalSign) === "!" ? not(condition) : condition;
}

/** The variables that `SetEnvIf` and its like set in a file. The last line that matches decides. */
export function environmentOf(directives: Directive[]): Environment {
  const setters = named(directives, /^(?:setenvif|browsermatch|rewriterule$)/).map(setterOf);
  const isSet: Environment = (name) => (served) =>
    setters.reduce((truth, { condition, names }) => {
      if (names.includes(`!${name}`)) return Math.min(truth, 1 - condition(served));
      return names.includes(name) ? Math.max(truth, condition(served)) : truth;
    }, 0);
  return (name) =>
    name.startsWith("!") ? not(isSet(name.slice(1).toLowerCase())) : isSet(name.toLowerCase());
}

function setterOf({ name, args }: Directive): { condition: Condition; names: string[] } {
  const namesIn = (words: string[]): string[] =>
    words.map((word) => word.toLowerCase().replace(/[=:].*/, ""));
  if (name === "rewriterule")
    return { condition: unclear, names: namesIn(args[2]?.match(/(?<=\b(?:E|env)=)[^,\]]+/gi) ?? []) };
  if (name === "setenvifexpr")
    return { condition: expressionOf(args[0] ?? ""), names: namesIn(args.slice(1)) };
  const [attribute, regex = "", ...words] = name.startsWith("browser") ? ["User-Agent", ...args] : args;
  const variable = /^(?:request|remote|server)_/i.test(attribute ?? "") ? attribute : `HTTP:${attribute}`;
  return {
    condition: conditionOn(`%{${variable}}`, regexTest(regex, name.endsWith("nocase"))),
    names: namesIn(words),
  };
}
