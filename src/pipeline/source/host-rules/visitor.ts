/** Apache and IIS have conditions on the request. We answer them for a member of the public with a browser. */
import type { HostRule, ServedFile } from "../../model/site-rule.ts";
import { unclear } from "./patterns.ts";

/** 1 is true and 0 is false. `MAYBE` is for what depends on the deployment, such as the host's name. */
export type Truth = number;
export const MAYBE: Truth = 0.5;

export type Condition = (served: ServedFile) => Truth;

/** The variables that tell a member from the public. */
export const PROOF = /COOKIE|REMOTE_(?:USER|ADDR)|AUTHORIZATION|(?:AUTH|LOGON)_USER/i;

const VARIABLES: [name: RegExp, value: (served: ServedFile) => string | undefined][] = [
  [/^(?:(?:REQUEST|DOCUMENT)_URI|URL|PATH_INFO)$/, ({ mount, file }) => mount + file],
  [/^(?:REQUEST|SCRIPT)_FILENAME$/, ({ file }) => `/${file}`],
  // Rules on the first line of a request mostly hide `.html`, and the page is served without that.
  [/^THE_REQUEST$/, ({ mount, file }) => `GET ${mount}${file.replace(/(?:index)?\.html$/, "")} HTTP/1.1`],
  [/^REQUEST_METHOD$/, () => "GET"],
  [/^(?:HTTP_)?USER_AGENT$/, () => "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"],
  [/^(?:HTTP_)?ACCEPT$/, () => "text/html,*/*"],
  [/^REMOTE_(?:ADDR|HOST)$/, () => "203.0.113.7"],
  [/^HTTPS$/, () => "on"],
  [/^(?:HTTP_)?HOST$/, () => undefined],
  [
    /^(?:HTTP_|QUERY_STRING$|REFERER$|COOKIE$|AUTHORIZATION$|ENV_REDIRECT_|(?:REMOTE|AUTH|LOGON)_USER$)/,
    () => "",
  ],
];

/** Tests a text with variables in it, which are written `%{NAME}` or `{NAME}`. */
export function conditionOn(template: string, test: (text: string) => boolean): Condition {
  return (served) => {
    // What an earlier pattern has captured, and maps, may stand for any part of the path.
    if (/[$%]\d|\$\{|\{[RC]:\d/.test(template)) unclear();
    let isKnown = true;
    const text = template.replace(/%?\{([^}]*)\}/g, (_, written: string) => {
      const name = written.toUpperCase().replace(/[-:]/g, "_");
      const value = VARIABLES.find(([each]) => each.test(name))?.[1](served);
      isKnown &&= value !== undefined;
      return value ?? "";
    });
    return isKnown ? Number(test(text)) : MAYBE;
  };
}

export function not(condition: Condition): Condition {
  return (served) => 1 - condition(served);
}

/** A later condition is asked only if it still matters, so that an unclear one stops no build for nothing. */
export function allOf(conditions: Condition[]): Condition {
  return (served) => conditions.reduce((truth, each) => truth && Math.min(truth, each(served)), 1);
}

export function anyOf(conditions: Condition[]): Condition {
  return not(allOf(conditions.map(not)));
}

/**
 * A rule that keeps files back counts if it may hold, and one that lets them through only if it surely does. The first
 * kind comes as two rules: it may cover a whole staging site, which is put aside, and surely cover a folder.
 */
export function rulesWhere(condition: Condition, rule: Omit<HostRule, "matches">): HostRule[] {
  const truths = rule.reason ? [1, MAYBE] : [1];
  return truths.map((truth) => ({ ...rule, matches: (served) => condition(served) >= truth }));
}
