/** The inspector: a site's tools, pages and twins as agents get them. It moves to each new build by itself. */
import { inEnglish } from "../../core/catalogues.ts";
import { Failure } from "../../core/failure.ts";
import { h } from "../element.ts";
import { frameOf, type PageFrame } from "./frame.ts";
import type { SiteState } from "./server-data.ts";
import { inspectSite } from "./site.ts";

const POLL_MS = 1000;

const banner = h("p", { class: "banner", role: "alert" });
let frame: PageFrame | undefined;
let shownStamp: string | undefined;

async function followBuilds(): Promise<void> {
  let problem = "";
  try {
    const { base, stamp }: SiteState = await (await fetch("site.json")).json();
    if (stamp !== shownStamp) {
      shownStamp = undefined;
      replaceFrame(frameOf(await inspectSite(location.origin + base)));
      shownStamp = stamp;
    }
  } catch (error) {
    // Whatever was opened meanwhile has failed too, so it is drawn again.
    shownStamp = undefined;
    problem =
      error instanceof Failure
        ? inEnglish(error)
        : "The preview server does not answer. Start sitehand serve again.";
  }
  if (banner.textContent !== problem) banner.textContent = problem;
  setTimeout(followBuilds, POLL_MS);
}

/** What was typed into the fields stays, and so does the focus in one. */
function replaceFrame(next: PageFrame): void {
  const fields = (): HTMLInputElement[] => [
    ...document.querySelectorAll<HTMLInputElement>("input[id], textarea[id], select[id]"),
  ];
  const before = new Map(fields().map((field) => [field.id, field]));
  const focused = document.activeElement?.id;
  frame = next;
  // A result takes a moment to come back, and a page that got shorter meanwhile would lose its scroll.
  document.body.style.minHeight = scrollY > 0 ? `${scrollY + innerHeight}px` : "";
  document.body.replaceChildren(banner, ...next.elements);
  next.show();
  for (const field of fields()) {
    const { value, checked } = before.get(field.id) ?? field;
    Object.assign(field, { value, checked }).dispatchEvent(new Event("input"));
    if (field.id === focused) field.focus({ preventScroll: true });
  }
}

document.body.append(banner);
addEventListener("hashchange", () => {
  document.body.style.minHeight = "";
  frame?.show();
});
followBuilds();
