/** The dialog's elements, and how they show each state of a search. */
import type { PageConfig } from "../../../core/format/page-config.ts";
import { languageOf } from "../../../core/language.ts";
import { fill } from "../../../core/messages/fill.ts";
import { type Child, h } from "../../element.ts";
import type { Texts } from "../shared/open-page.ts";
import type { FilterChoice } from "./filter-choice.ts";
import { icon } from "./icon.ts";
import type { RecentSearches } from "./recent.ts";
import { groupsOf, type Hit, languageName, recentGroupOf } from "./results.ts";
import type { SearchState } from "./searches.ts";

const SEARCH_ICON = "M17 17l-4-4a5.6 5.6 0 1 0-.1.1";
const CLOSE_ICON = "M5 5l10 10M15 5L5 15";

/** The most that a search takes. */
const MAX_QUERY_CHARS = 500;

export interface DialogView {
  dialog: HTMLDialogElement;
  input: HTMLInputElement;
  list: HTMLElement;
  version: HTMLSelectElement;
  lang: HTMLSelectElement;
  retry: HTMLElement;
  more: HTMLElement;
  forget: HTMLElement;
  show(state: SearchState): void;
}

interface ViewSettings {
  recent: RecentSearches;
  filters: FilterChoice;
  onOpen(hit: Hit, isHere: boolean): void;
  onRecall(query: string): void;
}

export function viewOf(
  config: PageConfig,
  texts: Texts["dialog"],
  { recent, filters, onOpen, onRecall }: ViewSettings,
): DialogView {
  const name = fill(texts.placeholder, { site: config.title });
  const input = h("input", {
    role: "combobox",
    "aria-label": name,
    "aria-controls": "results",
    "aria-autocomplete": "list",
    "aria-expanded": "false",
    placeholder: name,
    maxlength: MAX_QUERY_CHARS,
    autofocus: true,
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const close = h("button", { class: "close", "aria-label": texts.close }, icon(CLOSE_ICON));
  const versionName = (version: string): string => {
    if (!config.unreleased?.includes(version)) return version;
    return version === "unreleased" ? texts.unreleased : `${version} (${texts.unreleased})`;
  };
  const version = choice(texts.version, texts.allVersions, config.versions, versionName);
  const lang = choice(texts.language, texts.allLanguages, config.languages, languageName);
  const status = h("div", { role: "status" });
  const retry = h("button", { class: "retry", hidden: true }, texts.retry);
  const more = h("button", { class: "under", hidden: true }, texts.more);
  const forget = h("button", { class: "under", hidden: true }, texts.forget);
  const list = h("div", {
    id: "results",
    role: "listbox",
    "aria-label": texts.results,
    tabindex: -1,
    hidden: true,
  });
  const hint = (label: string, ...keys: string[]): HTMLElement =>
    h(
      "span",
      { dir: "auto" },
      keys.map((key) => h("kbd", {}, key)),
      label,
    );
  const dialog = h(
    "dialog",
    { "aria-label": name, "aria-modal": "true" },
    h("div", { class: "field" }, icon(SEARCH_ICON), input, close),
    h(
      "div",
      { class: "choices", hidden: version.hidden && lang.hidden && !config.filters },
      version,
      lang,
      config.filters && filters.button,
    ),
    filters.panel,
    status,
    retry,
    list,
    more,
    forget,
    h(
      "div",
      { class: "keys", "aria-hidden": "true" },
      hint(texts.move, "↑", "↓"),
      hint(texts.open, "Enter"),
      hint(texts.close, "Esc"),
    ),
  );
  close.addEventListener("click", () => dialog.close());

  const messagesOf = (state: SearchState): Child[] => {
    if (state.phase === "failed") return [message("alone", texts.failed)];
    if (state.phase === "loading") return [message("alone", texts.loading)];
    if (state.phase !== "answered") return [];
    const { results, corrected = [], unmatched = [] } = state.answer;
    if (results.length === 0)
      return [
        message(
          "alone",
          h("strong", {}, fill(texts.nothing, { query: state.query.trim() })),
          " ",
          texts.advice,
        ),
      ];
    return [
      state.isElsewhere && message("note", texts.elsewhere),
      ...corrected.map((correction) => message("note", fill(texts.corrected, { ...correction }))),
      unmatched.length > 0 && message("note", fill(texts.unmatched, { words: unmatched.join(", ") })),
      message("unseen", fill(texts.count, { count: results.length })),
    ];
  };

  const show = (state: SearchState): void => {
    const isLoading = state.phase === "loading";
    const before = dialog.className;
    dialog.className = state.phase;
    list.ariaBusy = String(isLoading);
    // The last results stay until the next are there, so that the list does not flicker at each key.
    if (isLoading && (before === "loading" || (before === "answered" && !list.hidden))) return;
    const answer = state.phase === "answered" ? state.answer : undefined;
    const queries = state.phase === "idle" ? recent.list() : [];
    const pageLang = languageOf(document.documentElement.lang || config.lang);
    const groups =
      queries.length > 0
        ? [recentGroupOf(queries, texts.recent, onRecall)]
        : groupsOf(answer?.results ?? [], { pageLang, topName: texts.top, onOpen });
    list.replaceChildren(...groups);
    list.hidden = groups.length === 0;
    list.scrollTop = 0;
    input.ariaExpanded = String(!list.hidden);
    retry.hidden = state.phase !== "failed";
    more.hidden = !answer?.hasMore;
    forget.hidden = queries.length === 0;
    status.replaceChildren(h("div", {}, messagesOf(state)));
  };
  return { dialog, input, list, version, lang, retry, more, forget, show };
}

function message(kind: "alone" | "note" | "unseen", ...text: Child[]): HTMLElement {
  // On a page that runs from right to left, our texts are the English ones.
  return h("p", { class: kind, dir: "auto" }, text);
}

/** It is hidden on a site where there is nothing to choose from. */
function choice(
  label: string,
  all: string,
  values: string[] | undefined,
  nameOf: (value: string) => string,
): HTMLSelectElement {
  const options = (values ?? []).map((value) => h("option", { value }, nameOf(value)));
  const isNeeded = options.length > 1;
  return h(
    "select",
    { "aria-label": label, hidden: !isNeeded },
    isNeeded && [h("option", { value: "" }, all), ...options],
  );
}
