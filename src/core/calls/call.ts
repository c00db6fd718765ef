import { Failure, isFailure, messageOf, StaleFile } from "../failure.ts";
import type { ToolProfile } from "../format/profile.ts";
import { languageOf } from "../language.ts";
import { fill } from "../messages/fill.ts";
import type { ErrorMessages } from "../messages/types.ts";
import type { RunPagefind } from "../pagefind/types.ts";
import type { Read } from "../reader/read.ts";
import type { SiteReader } from "../reader/site-reader.ts";
import type { Snapshot } from "../reader/snapshot.ts";
import type { LazyCode, ToolContext, ToolHandler } from "../tools/context.ts";
import { publicNames } from "../tools/describe.ts";
import type { ToolResult } from "../tools/descriptor.ts";
import type { Hint } from "../tools/hint.ts";
import { checkInput } from "../tools/input.ts";
import { errorResult, successResult } from "../tools/results.ts";
import { paramsOf, specOf, TOOL_NAMES, type ToolName } from "../tools/specs.ts";
import { DIALOG_CALLS, dialogParamsOf } from "./dialog-calls.ts";

export interface Handlers {
  tools: { [Name in ToolName]?: ToolHandler<Name> };
  /** What answers in a handler's place when one of its files cannot be had, in the newest build either. */
  fallbacks?: { [Name in ToolName]?: ToolHandler<Name> };
}

/** What a transport supplies for a call. */
export interface CallEnvironment {
  /** It has at least the tools of `profile`. */
  handlers: Handlers;
  reader: SiteReader;
  read: Read;
  profile: ToolProfile;
  errors: ErrorMessages;
  /** The URL that the site's root is being served at. Without it, results use the published one. */
  root?: string;
  /** The open page's language tag. Without it, the site's language comes first. */
  lang?: string;
  currentUrl?: string;
  pagefind?: RunPagefind;
  searchCode: LazyCode;
  twinsAreLocal?: boolean;
  signal?: AbortSignal;
}

export type CallName = ToolName | keyof typeof DIALOG_CALLS;

type AnyHandler = (input: unknown, context: ToolContext) => Promise<object>;

/** Calls a tool. Every failure comes back as a result; the promise rejects only if the caller aborts. */
export async function callTool(
  called: CallName,
  input: unknown,
  environment: CallEnvironment,
): Promise<ToolResult> {
  const { reader, read, profile, errors, root, lang, currentUrl, pagefind, searchCode, signal } = environment;
  const { tools, fallbacks } = environment.handlers;
  const own = called in DIALOG_CALLS ? DIALOG_CALLS[called as keyof typeof DIALOG_CALLS] : undefined;
  const name = own?.like ?? (called as ToolName);
  const { toolSet, searches } = specOf(name);
  const [handler, fallback] = [own?.handler ?? tools[name], fallbacks?.[name]] as [AnyHandler, AnyHandler?];
  const requests = new AbortController();
  const abort = (): void => requests.abort(signal?.reason);
  signal?.throwIfAborted();
  signal?.addEventListener("abort", abort);
  try {
    const checked = checkInput((own ? dialogParamsOf : paramsOf)(name, profile), input);
    const run = (work: AnyHandler): Promise<object> => {
      const use = (snapshot: Snapshot): Promise<object> => {
        const { site } = snapshot.manifest;
        return work(checked, {
          snapshot,
          root: root ?? site.root ?? "/",
          lang: languageOf(lang || site.lang),
          currentUrl,
          pagefind,
          searchCode,
          twinsAreLocal: environment.twinsAreLocal,
        });
      };
      return reader.withSnapshot(read, requests.signal, use, searches && hasNoHits);
    };
    const data = await run(handler).catch((error: unknown) => {
      const isLost = error instanceof StaleFile || (error instanceof Failure && error.key === "unreachable");
      return fallback && isLost ? run(fallback) : Promise.reject(error);
    });
    const { hint } = data as { hint?: Hint };
    return successResult(toolSet, { ...data, hint: hint && fill(errors[hint[0]], hint[1]) });
  } catch (error) {
    signal?.throwIfAborted();
    const failure = isFailure(error)
      ? error
      : new Failure(searches ? "search" : "index", "unexpected", { reason: messageOf(error) });
    const values = { ...publicNames(TOOL_NAMES, profile), ...failure.values };
    return errorResult(toolSet, failure.kind, fill(errors[failure.key], values));
  } finally {
    signal?.removeEventListener("abort", abort);
    // When one request fails, its siblings are still under way.
    requests.abort();
  }
}

function hasNoHits(data: object): boolean {
  return Object.values(data).some((value) => Array.isArray(value) && value.length === 0);
}
