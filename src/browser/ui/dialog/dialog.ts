/** The search dialog. It is loaded when a visitor first opens it. */
import { h } from "../../element.ts";
import type { OpenPage, Texts } from "../shared/open-page.ts";
import { styledShadow } from "../shared/shadow.ts";
import { textsOf } from "../shared/texts.ts";
import css from "./dialog.css";
import { filterChoice } from "./filter-choice.ts";
import { fitToScreen } from "./fit-to-screen.ts";
import { pageHolder } from "./hold-page.ts";
import { followLook } from "./look.ts";
import { followInPage, noteHit } from "./open-result.ts";
import { recentSearchesOf } from "./recent.ts";
import type { Hit } from "./results.ts";
import { type SearchState, searchesOf } from "./searches.ts";
import { selectionIn } from "./selection.ts";
import { viewOf } from "./view.ts";

const HOST = "sitehand-dialog";

/**
 * How many results a search shows at first, and how many more at each request. Each may cost a request, and over
 * HTTP/1.1 a browser sends six at a time.
 */
const FIRST_RESULTS = 6;
const MORE_RESULTS = 12;

/** In a field on a Mac, Ctrl+K deletes the rest of the line. */
const isMac = /Mac/.test(navigator.userAgent);

// Some themes hide every custom element that is not defined.
if (!customElements.get(HOST)) customElements.define(HOST, class extends HTMLElement {});

/** Opens the dialog with its last search, or with the text that was `typed`. `opens` says that Enter followed it. */
type Open = (typed: string, opens: boolean) => void;

let current: { texts: Texts["dialog"]; open: Open } | undefined;

/** Opens the dialog in place of the field that stood in for it, unless the visitor has left that. */
export function takeOver(
  standIn: HTMLElement,
  field: HTMLInputElement,
  lastKey: string,
  site: OpenPage,
): void {
  const isWanted = document.activeElement === field && standIn.matches(":popover-open");
  // This gives the focus back, so that the dialog knows where to return it.
  if (standIn.isConnected) standIn.hidePopover();
  standIn.remove();
  if (!isWanted) return;
  const texts = textsOf(site).dialog;
  // The texts are others once a router has moved to a page in another language.
  if (current?.texts !== texts) current = { texts, open: createDialog(site, texts) };
  current.open(field.value, lastKey === "Enter");
}

function createDialog(site: OpenPage, texts: Texts["dialog"]): Open {
  const recent = recentSearchesOf(site);
  const searches = searchesOf(site, show);
  const filters = filterChoice(texts, searches.filters);
  const view = viewOf(site.config, texts, { recent, filters, onOpen: openHit, onRecall: recall });
  const { dialog, input, list, version, lang, retry, more, forget } = view;
  const selection = selectionIn(list, input);
  const holdPage = pageHolder([list, filters.panel], input);
  const host = h(HOST as "div");
  styledShadow(host, css).append(dialog);
  let phase: SearchState["phase"] = "idle";
  /** Enter was pressed before the results for the text in the field were there. */
  let opensFirst = false;
  let hasChosenVersion = false;
  let limit = FIRST_RESULTS;
  let shownCount = 0;

  function show(state: SearchState): void {
    phase = state.phase;
    view.show(state);
    if (phase === "loading") return;
    selection.reset(limit > FIRST_RESULTS ? `hit-${shownCount}` : undefined);
    shownCount = state.phase === "answered" ? state.answer.results.length : 0;
    if (opensFirst) selection.open();
    opensFirst = false;
  }

  function ask(atOnce: boolean, count = FIRST_RESULTS): void {
    opensFirst = false;
    limit = count;
    const choices = {
      ...(version.value && { version: version.value }),
      ...(lang.value && { lang: lang.value }),
      ...(filters.chosen.size > 0 && { filters: [...filters.chosen] }),
    };
    searches.ask({ query: input.value, limit, ...choices }, atOnce);
  }

  function askAndOpen(): void {
    ask(true);
    opensFirst = phase === "loading";
  }

  /** A dialog that is only closed keeps the focus until the next frame, and would swallow a key that opens it again. */
  function closeNow(): void {
    dialog.close();
    host.remove();
  }

  function openHit(hit: Hit, isHere: boolean): void {
    noteHit(hit);
    recent.add(input.value);
    if (!isHere) return;
    dialog.close();
    followInPage(hit, site);
  }

  function recall(query: string): void {
    input.value = query;
    ask(true);
  }

  input.addEventListener("input", (event) => {
    if (!isUnconverted(event as InputEvent)) ask(false);
  });
  input.addEventListener("compositionend", () => ask(false));
  input.addEventListener("keydown", (event) => {
    // These keys belong to the input method. Safari has ended the composition by now, but still gives this code.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp")
      selection.move(event.key === "ArrowUp" ? -1 : 1);
    else if (event.key !== "Enter") return;
    else if (phase === "answered" || phase === "idle") selection.open();
    else askAndOpen();
    event.preventDefault();
  });
  version.addEventListener("change", () => {
    hasChosenVersion = true;
    ask(true);
  });
  for (const choice of [lang, filters.panel]) choice.addEventListener("change", () => ask(true));
  // Each of these buttons may vanish at its click, and must not take the focus with it.
  for (const button of [retry, more, forget]) button.addEventListener("click", () => input.focus());
  retry.addEventListener("click", () => ask(true));
  more.addEventListener("click", () => ask(true, limit + MORE_RESULTS));
  forget.addEventListener("click", () => {
    recent.clear();
    ask(true);
  });
  // The keys that opened it close it. Otherwise the browser would take them, and go to its address bar.
  dialog.addEventListener("keydown", (event) => {
    if (event.key.toLowerCase() !== "k" || !(isMac ? event.metaKey : event.ctrlKey)) return;
    event.preventDefault();
    closeNow();
  });
  // The site cannot see that a field has the focus, and would take letters for its own shortcuts.
  for (const type of ["keydown", "keypress", "keyup"])
    dialog.addEventListener(type, (event) => event.stopPropagation());
  // The content fills the dialog, so only a press on the backdrop has the dialog itself as its target.
  dialog.addEventListener("mousedown", (event) => {
    if (event.target !== dialog) return;
    event.preventDefault();
    dialog.close();
  });

  const restyle = (): void => followLook(dialog);
  const themes = new MutationObserver(restyle);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", restyle);
  visualViewport?.addEventListener("resize", () => fitToScreen(dialog));
  dialog.addEventListener("cancel", closeNow);
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    searches.cancel();
    themes.disconnect();
    holdPage(false);
    host.remove();
  });

  return (typed, opens) => {
    if (!host.isConnected) {
      // A router may have replaced the body while the dialog was open.
      dialog.close();
      document.body.append(host);
    }
    restyle();
    fitToScreen(dialog);
    for (const each of [document.documentElement, document.body]) themes.observe(each, { attributes: true });
    dialog.showModal();
    holdPage(true);
    if (typed) input.value = typed;
    else input.select();
    if (typed && opens) askAndOpen();
    else if (typed || phase !== "answered") ask(false);
    searches.prepare().then((ofPage = "") => {
      if (hasChosenVersion || version.value === ofPage) return;
      version.value = ofPage;
      if (opensFirst) askAndOpen();
      else ask(true);
    });
  };
}

/**
 * Whether the field holds sounds that a Chinese or Japanese input method has yet to turn into words. Any other
 * text is searched while it is composed: Korean's last syllable, and each word on many phones, stays so until the next.
 */
function isUnconverted({ isComposing, data }: InputEvent): boolean {
  const isSound = /[\p{sc=Hiragana}\p{sc=Bopomofo}]/u.test(data ?? "");
  return isComposing && (isSound || /^(?:zh|ja)\b/i.test(document.documentElement.lang));
}
