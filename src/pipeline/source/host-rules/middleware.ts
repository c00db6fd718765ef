import type { HostRule, RuleFile } from "../../model/site-rule.ts";
import { unclear } from "./patterns.ts";

export const ASKS_FOR_PASSWORD = /WWW-Authenticate|basic-?auth/i;

/** Code that a host runs before it serves the files of a folder. Only running it would tell which of them it guards. */
export function readMiddleware({ text, folder }: RuleFile): HostRule[] {
  const matches: HostRule["matches"] = ({ file }) => file.startsWith(folder) && unclear();
  return [
    { list: "middleware", reason: "restricted", text: ASKS_FOR_PASSWORD.exec(text)?.[0] ?? "", matches },
  ];
}
