import { messageOf } from "../../core/failure.ts";
import { encodePath } from "../../core/paths.ts";
import { counted } from "../../core/text.ts";
import { h } from "../element.ts";
import { notice, siteLink } from "./dom.ts";
import type { LeftOut } from "./left-out.ts";
import type { View } from "./route.ts";
import type { InspectedSite } from "./site.ts";

/** A longer group starts folded. */
const MAX_UNFOLDED = 20;

/** The pages that agents cannot read. The server works them out when asked, as no file of the site may name them. */
export function leftOutView(site: InspectedSite): View {
  const body = h("div", { class: "groups" });
  const status = h("p", { class: "description", role: "status" });
  const load = async (): Promise<void> => {
    status.textContent = "Reading the site's pages…";
    const response = await fetch("left-out.json");
    if (!response.ok) throw new Error(await response.text());
    const { groups, problem }: LeftOut = await response.json();
    const count = groups.reduce((sum, { files }) => sum + files.length, 0);
    status.textContent =
      count === 0
        ? "Agents can read every page."
        : `Agents cannot find or read ${counted(count, "page")}. They have no twin, and are in no index or list.`;
    body.replaceChildren(...groups.map((group) => groupOf(site, group)));
    if (problem) body.prepend(notice(problem));
  };
  return {
    element: h(
      "div",
      { class: "panel alone" },
      h("div", { class: "heading" }, h("h2", { tabindex: -1 }, "Left out")),
      status,
      body,
    ),
    show() {
      load().catch((error: unknown) => {
        status.textContent = `The list could not be loaded: ${messageOf(error)}`;
      });
    },
  };
}

function groupOf(
  { root }: InspectedSite,
  { title, explanation, files }: LeftOut["groups"][number],
): HTMLElement {
  const count = h("span", { class: "count" }, files.length.toLocaleString("en"));
  return h(
    "details",
    { class: "card", open: files.length <= MAX_UNFOLDED },
    h("summary", {}, h("strong", {}, title), count, h("small", {}, explanation)),
    h(
      "ul",
      {},
      files.map((file) => h("li", {}, siteLink(root + encodePath(file), file))),
    ),
  );
}
