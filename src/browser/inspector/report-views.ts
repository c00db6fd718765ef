/** The views of the last build's report. The preview server has it, as no file of the site may name a private page. */
import { messageOf } from "../../core/failure.ts";
import { encodePath } from "../../core/paths.ts";
import { counted } from "../../core/text.ts";
import { type Child, h } from "../element.ts";
import { notice, siteLink } from "./dom.ts";
import { matcherOf } from "./page-filter.ts";
import { hrefOfPage, type View } from "./route.ts";
import { askServer } from "./server.ts";
import type { BuildMessage, LeftOut, ReasonGroup } from "./server-data.ts";
import type { InspectedSite } from "./site.ts";

/** A longer group starts folded. */
const MAX_UNFOLDED = 20;

/** More files than this are slow to draw and no help to read; the filter finds the rest. */
const MAX_LISTED = 200;

/** The groups that the reader has opened or folded, by title. The choice outlasts a new build. */
const chosenFolds = new Map<string, boolean>();

/** `cardsFor` draws the groups that a filter's text leaves. */
type Render = (report: LeftOut) => { summary: string; cardsFor(filter: string): Child[] };

export function leftOutView(): View {
  const link = (file: string): HTMLElement => h("a", { href: hrefOfPage(encodePath(file)) }, file);
  const countOf = (groups: ReasonGroup[]): number => groups.reduce((sum, { files }) => sum + files.length, 0);
  return reportView("Left out", ({ groups, unsearched }) => ({
    summary:
      groups.length === 0
        ? "Agents can read every page."
        : `Agents cannot find or read ${counted(countOf(groups), "page")}. They have no twin, and are in no index or list.`,
    cardsFor(filter) {
      const cardsOf = (some: ReasonGroup[]): HTMLElement[] =>
        filtered(some, filter).map((group) => cardOf(group, link));
      const readable = cardsOf(unsearched);
      const heading = h("h3", {}, "Agents can read these, but a search does not find them");
      return [...cardsOf(groups), readable.length > 0 && heading, ...readable];
    },
  }));
}

export function warningsView({ root }: InspectedSite): View {
  const link = (file: string): HTMLElement => siteLink(root + encodePath(file), file);
  const cardsOf = (messages: BuildMessage[], kind: string, filter: string): HTMLElement[] =>
    filtered(
      messages.map(({ code, message, files = [] }) => ({ title: code, explanation: message, files })),
      filter,
    ).map((group) => cardOf(group, link, h("span", { class: `tag ${kind}-tag` }, kind)));
  return reportView("Warnings", ({ warnings, notices }) => ({
    summary: `The build gives ${counted(warnings.length, "warning")} and ${counted(notices.length, "notice")}.`,
    cardsFor: (filter) => [...cardsOf(warnings, "warning", filter), ...cardsOf(notices, "notice", filter)],
  }));
}

function reportView(title: string, render: Render): View {
  const body = h("div", { class: "groups" });
  const status = h("p", { class: "description", role: "status" });
  const label = "Filter by file or reason";
  const filter = h("input", { id: "report-filter", type: "search", placeholder: label, "aria-label": label });
  const load = async (): Promise<void> => {
    status.textContent = "Loading the build's report…";
    body.replaceChildren();
    const report = await askServer<LeftOut>("left-out.json");
    const { summary, cardsFor } = render(report);
    const draw = (): void => {
      const cards = cardsFor(filter.value).filter((card) => card instanceof Node);
      body.replaceChildren(...(cards.length === 0 && filter.value ? [notice("Nothing matches.")] : cards));
      if (report.problem) body.prepend(notice(report.problem));
    };
    status.textContent = summary;
    filter.oninput = draw;
    draw();
  };
  const heading = h("div", { class: "heading" }, h("h2", { tabindex: -1 }, title));
  return {
    element: h("div", { class: "panel alone" }, heading, status, filter, body),
    show() {
      load().catch((error: unknown) => {
        status.textContent = `The list could not be loaded: ${messageOf(error)}`;
      });
      return undefined;
    },
  };
}

/** A group whose title matches stays whole. Of any other, only the files that match stay. */
function filtered(groups: ReasonGroup[], filter: string): ReasonGroup[] {
  const matches = matcherOf(filter);
  return groups.flatMap((group) => {
    if (matches(group.title)) return [group];
    const files = group.files.filter((file) => matches(`/${file}`));
    return files.length > 0 ? [{ ...group, files }] : [];
  });
}

function cardOf(
  { title, explanation, files }: ReasonGroup,
  link: (file: string) => Child,
  tag?: Child,
): HTMLElement {
  const count = files.length > 0 && h("span", { class: "count" }, files.length.toLocaleString("en"));
  const head = [h("strong", {}, title), tag, count, h("small", {}, explanation)];
  if (!count) return h("div", { class: "card" }, h("div", { class: "summary" }, head));
  const more = files.length - MAX_LISTED;
  const summary = h("summary", { class: "summary" }, head);
  const card = h(
    "details",
    { class: "card", open: chosenFolds.get(title) ?? files.length <= MAX_UNFOLDED },
    summary,
    h(
      "ul",
      {},
      files.slice(0, MAX_LISTED).map((file) => h("li", {}, link(file))),
    ),
    more > 0 && notice(`Filter to see ${counted(more, "more file")}.`),
  );
  summary.addEventListener("click", () => chosenFolds.set(title, !card.open));
  return card;
}
