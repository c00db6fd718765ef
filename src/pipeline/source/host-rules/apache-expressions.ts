/** Apache's expressions, as conditions. */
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
