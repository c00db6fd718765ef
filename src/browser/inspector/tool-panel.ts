import { decodePath } from "../../core/paths.ts";
import { counted } from "../../core/text.ts";
import { specOf } from "../../core/tools/specs.ts";
import { h } from "../element.ts";
import { costOf } from "./cost.ts";
import { notice } from "./dom.ts";
import { choose, field, fieldsOf, inputOf, valuesOf } from "./form.ts";
import { jsonBlock } from "./highlight.ts";
import { resultCard } from "./result.ts";
import { hrefOf } from "./route.ts";
import type { InspectedSite, Tool } from "./site.ts";

/** The field that stands for the address bar. No tool has an input of this name. */
const OPEN_PAGE = "open-page";

/** In pixels: how much of a result must be in the window. */
const MIN_SHOWN = 120;

/** A tool's description, its form, and the outcome of the last call. It is called at once if `values` are enough. */
export function toolPanel(
  site: InspectedSite,
  tool: Tool,
  values: Record<string, string>,
  keepFiles: HTMLInputElement,
): HTMLElement[] {
  const { id, ...descriptor } = tool;
  const { name, description, inputSchema } = descriptor;
  const { browserOnly } = specOf(id);
  const status = h("span", { role: "status", class: "unseen" });
  const form = h(
    "form",
    { class: "card", novalidate: true },
    fieldsOf(inputSchema, values),
    browserOnly && openPageField(site, tool, values[OPEN_PAGE]),
    h(
      "div",
      { class: "actions" },
      h("button", { class: "primary" }, "Call"),
      h("label", { title: "As for a second call on the same page" }, keepFiles, "Keep loaded files"),
      status,
    ),
  );
  const outcome = h(
    "div",
    { class: "outcome" },
    notice("Call the tool to see what an agent gets, and what that costs."),
  );

  let running: AbortController | undefined;
  const call = async (values: Record<string, string>): Promise<void> => {
    running?.abort();
    running = new AbortController();
    const { [OPEN_PAGE]: openPage, ...given } = values;
    const options = { openPath: openPage?.slice(1), isWarm: keepFiles.checked, signal: running.signal };
    status.textContent = "Calling";
    outcome.replaceChildren(notice(`Calling ${name}…`));
    // A call rejects only when a newer one has taken its place.
    const done = await site.call(tool, inputOf(inputSchema, given), options).catch(() => undefined);
    if (!done) return;
    outcome.replaceChildren(
      resultCard(site, done.result, (changes) => hrefOf(`tools/${name}`, { ...values, ...changes })),
      costOf(done),
    );
    status.textContent = `Answered after ${counted(done.loads.length, "request")}`;
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const href = hrefOf(`tools/${name}`, valuesOf(form));
    if (href !== location.hash) history.pushState(null, "", href);
    call(valuesOf(form)).then(() => showStart(outcome));
  });
  // The address may hold an input that has no field. It is passed on, for the tool to refuse.
  if ((inputSchema.required ?? []).every((key) => values[key])) call({ ...values, ...valuesOf(form) });

  const tags = ["read-only", browserOnly && "browser only"].map(
    (tag) => tag && h("span", { class: "tag" }, tag),
  );
  return [
    h("div", { class: "heading" }, h("h2", { tabindex: -1 }, h("code", {}, name)), tags),
    h("p", { class: "description" }, description),
    h("details", {}, h("summary", {}, "Descriptor and schema"), jsonBlock("Descriptor", descriptor)),
    form,
    outcome,
  ];
}

/** On a narrow screen the form alone fills the window. */
function showStart(outcome: HTMLElement): void {
  if (outcome.getBoundingClientRect().top > innerHeight - MIN_SHOWN) outcome.scrollIntoView();
}

function openPageField({ pages }: InspectedSite, { id }: Tool, chosen: string | undefined): HTMLElement {
  const usual = pages.find(({ post }) => post && specOf(id).toolSet === "blog") ?? pages[0];
  const options = pages.map(({ path, title }) =>
    h("option", { value: `/${path}`, selected: path === usual?.path }, `${title} (/${decodePath(path)})`),
  );
  const select = h("select", { name: OPEN_PAGE, required: true }, options);
  choose(select, chosen ?? select.value);
  return field(select, "Not an input: the tool answers for the page in the agent's tab.", "Open page");
}
