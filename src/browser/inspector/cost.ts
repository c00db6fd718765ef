import { decodePath } from "../../core/paths.ts";
import { h } from "../element.ts";
import { notice } from "./dom.ts";
import type { CallOutcome, Load } from "./site.ts";

/** What a call cost, and a waterfall of its requests. */
export function costOf({ result, loads, milliseconds, usedPagefind }: CallOutcome): HTMLElement {
  const bytes = loads.reduce((sum, load) => sum + load.bytes, 0);
  const figures = [
    figure("Loaded", ...sizeOf(bytes)),
    figure("Requests", String(loads.length)),
    figure("Time", milliseconds.toFixed(milliseconds < 10 ? 1 : 0), "ms"),
    figure("Reply", JSON.stringify(result).length.toLocaleString("en"), "chars"),
  ];
  return h(
    "section",
    { class: "card cost" },
    h("header", {}, h("h3", {}, "Cost")),
    h("dl", { class: "figures" }, figures),
    loads.length > 0 &&
      h(
        "ol",
        { class: "loads", "aria-label": "Requests" },
        loads.map((load) => rowOf(load, milliseconds)),
      ),
    usedPagefind && notice("The files that Pagefind loads itself are not counted."),
  );
}

function figure(label: string, value: string, unit?: string): HTMLElement {
  return h("div", {}, h("dt", {}, label), h("dd", {}, value, unit && h("small", {}, ` ${unit}`)));
}

function rowOf({ path, bytes, start, end }: Load, total: number): HTMLElement {
  const bar = h("span");
  bar.style.marginLeft = `${(100 * start) / total}%`;
  bar.style.width = `${(100 * (end - start)) / total}%`;
  return h(
    "li",
    { title: `${decodePath(path)}: ${(end - start).toFixed(1)} ms` },
    h("code", {}, decodePath(path.slice(path.lastIndexOf("/") + 1))),
    h("span", { class: "track" }, bar),
    h("span", {}, sizeOf(bytes).join(" ")),
  );
}

function sizeOf(bytes: number): [value: string, unit: string] {
  return bytes < 1000 ? [String(bytes), "B"] : [(bytes / 1000).toFixed(1), "KB"];
}
