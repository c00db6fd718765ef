/** Checks that a page registers the site's tools and, where it does not, finds out why. */
import { setTimeout as sleep } from "node:timers/promises";
import { OWN_FOLDER } from "../../core/format/manifest.ts";
import { TIMEOUT_MS } from "../../core/reader/read.ts";
import type { ToolDescriptor } from "../../core/tools/descriptor.ts";
import type { Audit } from "./audit.ts";
import { type PageState, pageState } from "./in-page.ts";
import type { Tab } from "./tab.ts";

const MAX_DESCRIPTION_CHARS = 500;
const MAX_PARAMETER_CHARS = 150;

const POLL_MS = 25;
/** For this many polls a loaded page must ask for none of our files, before its tools count as not coming. */
const QUIET_POLLS = 40;

/** Waits until the browser has accepted or refused each of the `expected` tools, or nothing more will happen. */
export async function settledState(tab: Tab, expected: string[]): Promise<PageState> {
  const deadline = Date.now() + TIMEOUT_MS;
  for (let quiet = 0; ; await sleep(POLL_MS)) {
    const state = await tab.run(pageState);
    const isBusy =
      !state.isLoaded || [...tab.loading.values()].some((url) => url.includes(`/${OWN_FOLDER}/`));
    quiet = isBusy ? 0 : quiet + 1;
    const isSettled =
      state.isLoaded && expected.every((name) => state.tools.some((tool) => tool.name === name));
    if (isSettled || quiet > QUIET_POLLS || Date.now() > deadline) return state;
  }
}

export function checkRegistration(
  { host, findings }: Audit,
  at: string,
  state: PageState,
  headers: Headers,
  expected: string[],
): void {
  const { tools, config, loader, isSecure, isNative, hasTrialToken } = state;
  for (const tool of tools) {
    const code = expected.includes(tool.name) ? "text-over-budget" : "other-tool-over-budget";
    for (const [subject, detail] of overBudget(tool)) findings.add(code, subject, detail);
  }
  if (!isSecure) findings.add("insecure-origin");
  else if (!isNative) findings.add("browser-without-webmcp");
  if (config && !config.includes('"polyfill":') && !hasTrialToken && !headers.has("Origin-Trial"))
    findings.add("webmcp-not-enabled");

  const header = blockingHeader(headers);
  const refused = tools.find(({ name, refusal }) => refusal && expected.includes(name));
  const absent = expected.filter((name) => !tools.some((tool) => tool.name === name));
  if (header && (refused || !isNative)) findings.add("header-blocks-webmcp", at, header);
  else if (refused) findings.add("tools-not-registered", at, `${refused.name}: ${refused.refusal}`);
  else if (absent.length === 0) return;
  else if (!config || !loader) findings.add("tags-missing", at);
  else if (!loader.startsWith(`${host.root}${OWN_FOLDER}/`))
    findings.add("wrong-base", at, `asks for ${loader}`);
  else if (blockedByPolicy(state).length === 0) findings.add("tools-not-registered", at, absent.join(", "));
}

/** The directives of the page's Content-Security-Policy that stopped one of our scripts or requests. */
export function blockedByPolicy({ blocked }: PageState): string[] {
  const ours = blocked.filter(({ url }) => url.includes(`/${OWN_FOLDER}/`));
  return [...new Set(ours.map(({ directive }) => directive))];
}

function blockingHeader(headers: Headers): string | undefined {
  if (headers.get("Origin-Agent-Cluster") === "?0") return "Origin-Agent-Cluster: ?0";
  const rule = /(?:^|,)\s*(tools=(?![^,]*(?:self|\*))[^,]*)/.exec(headers.get("Permissions-Policy") ?? "");
  return rule ? `Permissions-Policy: ${rule[1]}` : undefined;
}

/** A site's own tools may have any shape, so no field is taken for granted. */
function overBudget({ name, description, inputSchema }: Partial<ToolDescriptor>): [string, string][] {
  const texts = [
    { subject: `${name}`, text: description, max: MAX_DESCRIPTION_CHARS },
    ...Object.entries(inputSchema?.properties ?? {}).map(([key, schema]) => ({
      subject: `${name}.${key}`,
      text: schema?.description,
      max: MAX_PARAMETER_CHARS,
    })),
  ];
  return texts.flatMap(({ subject, text, max }) =>
    text && text.length > max ? [[subject, `${text.length} characters, over ${max}`]] : [],
  );
}
