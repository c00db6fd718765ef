/** Where an API is, and how a caller proves who it is. */
import { type Data, dataOf, entriesOf, listOf, textOf } from "../viewer/data.ts";
import { code, escapeHtml, list } from "../viewer/markup.ts";
import type { Description } from "./description.ts";
import type { Prose } from "./prose.ts";
import { notesOf } from "./schema-notes.ts";

const FLOW_URLS = {
  authorizationUrl: "authorize at",
  deviceAuthorizationUrl: "authorize a device at",
  tokenUrl: "get a token at",
  refreshUrl: "refresh at",
};

/** The servers of a description, or those that one of its operations has of its own. */
export function serversOf({ servers, host, basePath, schemes }: Data): Data[] {
  if (!host && !basePath) return listOf(servers).map(dataOf);
  const protocols = listOf(schemes).map(textOf);
  const protocol = protocols.includes("https") ? "https" : (protocols[0] ?? "https");
  return [{ url: `${host ? `${protocol}://${textOf(host)}` : ""}${textOf(basePath)}` }];
}

/** A server's URL, with the default of each variable filled in, and without a final slash. */
export function baseUrlOf({ url, variables }: Data = {}): string {
  const defaultOf = (whole: string, name: string): string =>
    textOf(dataOf(dataOf(variables)[name]).default) || whole;
  return textOf(url)
    .replace(/\{([^{}]+)\}/g, defaultOf)
    .replace(/\/$/, "");
}

export function serverHtml({ url, description, variables }: Data, prose: Prose): string {
  const lines = entriesOf(variables).map(([name, variable]) =>
    prose.after(`${code(name)} (${notesOf(dataOf(variable)).join(", ")})`, dataOf(variable).description),
  );
  return prose.after(code(textOf(url)), description) + list(lines);
}

function schemesOf(description: Description): Data {
  const { components, securityDefinitions } = description.root;
  return description.resolve(description.resolve(components).securitySchemes ?? securityDefinitions);
}

/** What an operation asks of its caller, in enough words to send it. Empty if it asks for nothing. */
export function requirementsHtml(security: unknown, description: Description): string {
  const schemes = schemesOf(description);
  const choices = listOf(security).map((choice) => {
    const needs = entriesOf(choice).map(([name, scopes]) => {
      const how = [
        howToSend(description.resolve(schemes[name])),
        ...listOf(scopes).map((scope) => `scope ${code(textOf(scope))}`),
      ];
      return `${escapeHtml(name)} (${how.filter(Boolean).join(", ")})`;
    });
    return needs.join(" and ") || "none";
  });
  return choices.join(", or ");
}

/** A list item for each security scheme. */
export function schemeItems(description: Description, prose: Prose): string[] {
  return entriesOf(schemesOf(description)).map(([name, value]) => {
    const scheme = description.resolve(value);
    const flows = scheme.flow ? [[textOf(scheme.flow), scheme] as const] : entriesOf(scheme.flows);
    const lines = flows.map(([kind, flow]) => {
      const urls = Object.entries(FLOW_URLS)
        .filter(([key]) => dataOf(flow)[key])
        .map(([key, label]) => `${label} ${code(textOf(dataOf(flow)[key]))}`);
      const scopes = entriesOf(dataOf(flow).scopes).map(([scope, about]) =>
        prose.after(`Scope ${code(scope)}`, about),
      );
      return `${escapeHtml(kind)} flow: ${urls.join(", ")}${list(scopes)}`;
    });
    return prose.after(`${escapeHtml(name)} (${howToSend(scheme)})`, scheme.description) + list(lines);
  });
}

function howToSend({
  type,
  scheme,
  name,
  in: place,
  bearerFormat,
  openIdConnectUrl,
  oauth2MetadataUrl,
}: Data): string {
  if (type === "apiKey") return `API key in ${escapeHtml(textOf(place))} ${code(textOf(name))}`;
  if (type === "oauth2")
    return `OAuth 2${oauth2MetadataUrl ? `, see ${code(textOf(oauth2MetadataUrl))}` : ""}`;
  if (type === "openIdConnect") return `OpenID Connect, see ${code(textOf(openIdConnectUrl))}`;
  if (type !== "http" && type !== "basic") return escapeHtml(textOf(type));
  const word = textOf(scheme ?? type).replace(/^./, (first) => first.toUpperCase());
  return `header ${code(`Authorization: ${word} <${textOf(bearerFormat) || "credentials"}>`)}`;
}
