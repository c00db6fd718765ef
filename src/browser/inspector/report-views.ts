/** The views of what only the preview server knows. It works that out when asked, as no file of the site may say it. */
import { messageOf } from "../../core/failure.ts";
import { encodePath } from "../../core/paths.ts";
import { counted } from "../../core/text.ts";
import { type Child, h } from "../element.ts";
import { notice, siteLink } from "./dom.ts";
import type { View } from "./route.ts";
import type { BuildMessage, LeftOut } from "./server-data.ts";
import type { InspectedSite } from "./site.ts";

/** A longer group starts folded. */
const MAX_UNFOLDED = 20;

export function leftOutView(site: InspectedSite): View {
  return reportView("Left out", ({ groups }) => {
    const count = groups.reduce((sum, { files }) => sum + files.length, 0);
    return {
      summary:
        count === 0
          ? "Agents can read every page."
          : `Agents cannot find or read ${counted(count, "page")}. They have no twin, and are in no index or list.`,
      cards: groups.map(({ title, explanation, files }) => cardOf(site, title, explanation, files)),
    };
  });
}

export function warningsView(site: InspectedSite): View {
  const cardsOf = (messages: BuildMessage[], kind: string): HTMLElement[] =>
    messages.map(({ code, message, files = [] }) =>
      cardOf(site, code, message, files, h("span", { class: `tag ${kind}-tag` }, kind)),
    );
  return reportView("Warnings", ({ warnings, notices, problem }) => ({
    summary: problem
      ? ""
      : `The build gives ${counted(warnings.length, "warning")} and ${counted(notices.length, "notice")}.`,
    cards: [...cardsOf(warnings, "warning"), ...cardsOf(notices, "notice")],
  }));
}

function reportView(
  title: string,
  render: (report: LeftOut) => { summary: string; cards: HTMLElement[] },
): View {
  const body = h("div", { class: "groups" });
  const status = h("p", { class: "description", role: "status" });
  const load = async (): Promise<void> => {
    status.textContent = "Reading the site's pages…";
    body.replaceChildren();
    const response = await fetch("left-out.json");
    if (!response.ok) throw new Error(await response.text());
    const report: LeftOut = await response.json();
    const { summary, cards } = render(report);
    status.textContent = summary;
    body.replaceChildren(...cards);
    if (report.problem) body.prepend(notice(report.problem));
  };
  const heading = h("div", { class: "heading" }, h("h2", { tabindex: -1 }, title));
  return {
    element: h("div", { class: "panel alone" }, heading, status, body),
    show() {
      load().catch((error: unknown) => {
        status.textContent = `The list could not be loaded: ${messageOf(error)}`;
      });
    },
  };
}

function cardOf(
  { root }: InspectedSite,
  title: string,
  explanation: string,
  files: string[],
  tag?: Child,
): HTMLElement {
  const count = files.length > 0 && h("span", { class: "count" }, files.length.toLocaleString("en"));
  const head = [h("strong", {}, title), tag, count, h("small", {}, explanation)];
  if (!count) return h("div", { class: "card" }, h("div", { class: "summary" }, head));
  return h(
    "details",
    { class: "card", open: files.length <= MAX_UNFOLDED },
    h("summary", { class: "summary" }, head),
    h(
      "ul",
      {},
      files.map((file) => h("li", {}, siteLink(root + encodePath(file), file))),
    ),
  );
}
