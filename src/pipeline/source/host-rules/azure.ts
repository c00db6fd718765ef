/** `staticwebapp.config.json` of Azure Static Web Apps, and `routes.json`, which it replaced. */
import type { HostRule, RuleFile } from "../../model/site-rule.ts";
import { type ConfigFields, fieldsOf, itemsOf, parseJson, textsOf } from "./config-data.ts";
import { leadsToSignIn, refuses, robotsTagRules, routeMatcher } from "./patterns.ts";

export function readStaticWebAppConfig({ text }: RuleFile): HostRule[] {
  const { routes, globalHeaders } = parseJson(text);
  const forReading = itemsOf(routes).filter(({ methods }) => /GET/i.test(String(methods ?? "GET")));
  return [
    ...forReading.flatMap(accessRules),
    ...[...forReading, { route: "/*", headers: globalHeaders }].flatMap(({ route, headers }) => {
      const rule = { list: "Azure headers", text: String(route), matches: routeMatcher(String(route)) };
      return Object.entries(fieldsOf(headers)).flatMap((each) =>
        robotsTagRules(each, rule, { replaces: true }),
      );
    }),
  ];
}

function accessRules({
  route,
  allowedRoles,
  statusCode,
  redirect,
  rewrite,
  serve,
}: ConfigFields): HostRule[] {
  const rule = { list: "Azure routes", text: String(route), matches: routeMatcher(String(route)) };
  const roles = textsOf(allowedRoles);
  const needsRole = roles.length > 0 && !roles.some((role) => role.toLowerCase() === "anonymous");
  if (needsRole || refuses(statusCode) || leadsToSignIn(redirect)) return [{ ...rule, reason: "restricted" }];
  // A route that answers with something else does not make the file at its address public.
  return (redirect ?? rewrite ?? serve) ? [] : [rule];
}
