import { catalogueFor } from "../../core/catalogues.ts";
import { Failure, messageOf, SitehandError } from "../../core/failure.ts";
import { fill } from "../../core/messages/fill.ts";
import { nearest } from "../../core/nearest.ts";
import { BadChoice } from "../../core/several/site-context.ts";
import type { ToolResult } from "../../core/tools/descriptor.ts";
import { checkInput, quote } from "../../core/tools/input.ts";
import { errorResult } from "../../core/tools/results.ts";
import type { ServedSite } from "../../mcp/server.ts";
import { askSites, resultOfFailure } from "./ask-sites.ts";
import { describeForSites, paramsForSites } from "./describe-sites.ts";
import { type DocsTool, requireDocsTool } from "./docs-tools.ts";
import type { Member, ProjectPackages } from "./member.ts";
import { Opener } from "./opener.ts";
import { SiteList } from "./site-list.ts";
import { atMost, LIST_WAIT_MS, sharedSignal } from "./waiting.ts";

/** One set of the docs tools for several sites and a project's packages. Each tool has one more input, `site`. */
export function severalSites(members: Member[], project?: ProjectPackages): ServedSite {
  const opener = new Opener();
  const listNow = (): SiteList => new SiteList([...(project?.members ?? []), ...members]);

  async function answer(tool: DocsTool, typed: unknown, signal: AbortSignal): Promise<ToolResult> {
    await project?.refresh();
    if (project?.problem && members.length === 0) throw project.problem;
    const before = listNow();
    const given = asMeant(typed, before);
    const { site, url, within, query } = Object(given);
    const chosen = site === undefined ? undefined : requireSite(site, before);
    const owners = before.ownersOf(String(url ?? within ?? "").trim());
    // A URL tells which of a site's folders is meant.
    const ofChosen = chosen && owners.filter((owner) => chosen.includes(owner));
    const asked = [ofChosen, chosen, owners].find((each) => each?.length);
    const openings = await opener.open(before, asked, String(query ?? ""), signal);
    // Only now, as the sites that have just opened may have versions, languages or titles.
    const list = listNow();
    const input = checkInput(paramsForSites(tool, list), given);
    return askSites({ tool, input, list, openings, project, signal });
  }

  return {
    isProject: project !== undefined,
    get tools() {
      const list = listNow();
      return list.profile.tools.map((tool) => describeForSites(tool, list));
    },
    get titles() {
      return listNow().titles;
    },
    waitingFor: () =>
      listNow()
        .members.map((member) => member.waitingFor?.())
        .find(Boolean),
    refresh(signal) {
      const forSites = sharedSignal(signal);
      const openings = members.map((member) => member.open(forSites, LIST_WAIT_MS));
      return atMost(LIST_WAIT_MS, Promise.allSettled([project?.refresh(), ...openings]), signal);
    },
    async call(name, input, { signal = new AbortController().signal } = {}) {
      const tool = requireDocsTool(name, listNow().profile.tools);
      try {
        return await answer(tool, input, sharedSignal(signal));
      } catch (error) {
        if (error instanceof SitehandError) return errorResult("docs", "index", messageOf(error));
        if (error instanceof BadChoice) return errorResult("docs", "input", error.message);
        if (error instanceof Failure) return resultOfFailure(error, listNow().lang);
        throw error;
      }
    },
  };
}

/** Agents write a file in a package as the project does, `node_modules/zod/README.md`, and give a site as `within`. */
function asMeant(input: unknown, list: SiteList): unknown {
  const { url, within, site } = Object(input);
  if (typeof url === "string") return { ...Object(input), url: list.urlOfPackageFile(url) ?? url };
  if (typeof within !== "string") return input;
  const isSite = site === undefined && list.names.includes(within);
  return {
    ...Object(input),
    ...(isSite ? { site: within, within: undefined } : { within: list.urlOfPackageFile(within) ?? within }),
  };
}

function requireSite(site: unknown, list: SiteList): Member[] {
  const members = typeof site === "string" ? list.membersCalled(site.trim()) : [];
  if (members.length > 0) return members;
  const names = nearest(String(site), list.names, String, 10).map(quote).join(", ");
  throw new BadChoice(
    fill(catalogueFor(list.lang).sites.noSite, { name: quote(String(site)), nearest: names }),
  );
}
