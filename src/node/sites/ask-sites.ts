/** Has the sites that opened answer a call, and says in the reply what the others lack. */
import { ALL_SEARCH_CODE } from "../../core/calls/server-search.ts";
import { catalogueFor } from "../../core/catalogues.ts";
import { Failure, SitehandError, StaleFile } from "../../core/failure.ts";
import { publicUrlOf } from "../../core/format/identity.ts";
import { languageOf } from "../../core/language.ts";
import { fill } from "../../core/messages/fill.ts";
import { SEVERAL_HANDLERS } from "../../core/several/handlers.ts";
import { type SiteContext, SiteFailure, type SitesCall } from "../../core/several/site-context.ts";
import { clip } from "../../core/text.ts";
import type { ToolResult } from "../../core/tools/descriptor.ts";
import { fitting, REPLY_ROOM } from "../../core/tools/paging.ts";
import { errorResult, successResult } from "../../core/tools/results.ts";
import type { OpenedSite } from "../../mcp/live-site.ts";
import { isWebUrl } from "../open-site.ts";
import { shortList } from "./describe-sites.ts";
import { DOCS_TOOLS, type DocsTool, docsToolsOf, fileRootOf } from "./docs-tools.ts";
import { isPackage, type Member, type ProjectPackages } from "./member.ts";
import { isBeingRead, type Opening } from "./opener.ts";
import type { SiteList } from "./site-list.ts";
import { whyUnavailable } from "./unavailable.ts";

interface CheckedCall {
  tool: DocsTool;
  input: Record<string, unknown>;
  list: SiteList;
  openings: Opening[];
  project: ProjectPackages | undefined;
  signal: AbortSignal;
}

/** What each kind of note about the sites may take of a reply. */
const MAX_NOTES_CHARS = 900;
const MAX_NAMES_CHARS = 200;
const MAX_MESSAGE_CHARS = 400;

export async function askSites(call: CheckedCall): Promise<ToolResult> {
  const { tool, input, list, openings, signal } = call;
  const opened = openings
    .filter((each) => "site" in each)
    .filter(({ site }) => docsToolsOf(site.manifest).includes(tool));
  const notes = notesOf(call);
  const lacking = [...(notes.unavailable ?? []).map(({ message }) => message), notes.stillReading]
    .filter(Boolean)
    .join("\n");
  if (opened.length === 0) throw new SitehandError(lacking || `That site does not offer ${tool}.`);
  const sites = opened.map(({ member, site }) => contextOf(member, site, call));
  const handler = SEVERAL_HANDLERS[tool] as (input: unknown, call: SitesCall) => Promise<object>;
  try {
    const data = await handler(input, {
      sites,
      names: list.names,
      titles: list.ownTitles,
      isChosen: input.site !== undefined,
      room: REPLY_ROOM - JSON.stringify(notes).length,
      texts: catalogueFor(list.lang),
    });
    return successResult("docs", { ...data, ...notes });
  } catch (error) {
    signal.throwIfAborted();
    // A site that is down may have had the page, so an error has the notes too.
    if (error instanceof Failure)
      return { ...resultOfFailure(error, list.lang), ...successResult("docs", notes) };
    if (!(error instanceof SiteFailure)) throw error;
    const failed = opened[sites.indexOf(error.site)];
    if (failed && isPackage(failed.member) && error.cause instanceof StaleFile) failed.member.discard();
    const others = openings.map((each) =>
      each === failed ? { member: each.member, error: error.cause } : each,
    );
    return askSites({ ...call, openings: others });
  }
}

export function resultOfFailure({ kind, key, values }: Failure, lang: string): ToolResult {
  const tools = Object.fromEntries(DOCS_TOOLS.map((tool) => [tool, tool]));
  return errorResult("docs", kind, fill(catalogueFor(lang).errors[key], { ...tools, ...values }));
}

function contextOf(
  member: Member,
  { manifest, source }: OpenedSite,
  { list, signal }: CheckedCall,
): SiteContext {
  const { packageVersion, description } = isPackage(member) ? member.installation : {};
  // Among several sites, a path alone would not tell which folder it is in.
  const isOnDisk = !isWebUrl(member.location) && !publicUrlOf(manifest.site);
  return {
    label: { site: list.nameOf(member), packageVersion },
    description,
    snapshot: source.reader.snapshotOf(manifest, source.read, signal),
    root: source.root ?? (isOnDisk ? fileRootOf(member.location) : (manifest.site.root ?? "/")),
    lang: languageOf(manifest.site.lang),
    pagefind: source.pagefind,
    twinsAreLocal: source.twinsAreLocal,
    searchCode: ALL_SEARCH_CODE,
  };
}

interface SiteNotes {
  unavailable?: { site: string; message: string }[];
  stillReading?: string;
  mirrors?: object[];
  notInstalled?: string;
}

function notesOf({ tool, input, list, openings, project }: CheckedCall): SiteNotes {
  const { lang } = list;
  const { sites } = catalogueFor(lang);
  const unavailable = openings.flatMap((each) => {
    const site = list.nameOf(each.member);
    const isDown = "error" in each && !isBeingRead(each);
    return isDown ? { site, message: clip(whyUnavailable(site, each.error, lang), MAX_MESSAGE_CHARS) } : [];
  });
  const mirrors = openings.flatMap((each) => {
    const status = "site" in each && each.site.source.mirrorStatus?.();
    return status ? { site: list.nameOf(each.member), ...status } : [];
  });
  const reading = [...new Set(openings.filter(isBeingRead).map(({ member }) => list.nameOf(member)))];
  const missing = (tool === "get_site_info" && input.site === undefined && project?.missing) || [];
  return {
    unavailable: bounded(unavailable, lang),
    stillReading:
      reading.length > 0
        ? fill(sites.stillReading, { names: shortList(reading, MAX_NAMES_CHARS, lang) })
        : undefined,
    mirrors: bounded(mirrors, lang),
    notInstalled: project?.problem?.message ?? (shortList(missing, MAX_NAMES_CHARS, lang) || undefined),
  };
}

/** The notes that do not fit become one, which only names their sites. */
function bounded(notes: { site: string; message: string }[], lang: string): SiteNotes["unavailable"] {
  if (notes.length === 0) return undefined;
  const shown = fitting(notes, MAX_NOTES_CHARS);
  const others = notes.slice(shown.length).map(({ site }) => site);
  const last = { site: shortList(others, MAX_NAMES_CHARS, lang), message: catalogueFor(lang).sites.askAlone };
  return others.length > 0 ? [...shown, last] : shown;
}
