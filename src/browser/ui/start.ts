/** All that a page with `ui` loads before a visitor uses it. It is bundled once for each language. */
import type { PageConfig } from "../../core/format/page-config.ts";
import { localeOf } from "../../core/locale.ts";
import type * as Dialog from "./dialog/dialog.ts";
import css from "./page/controls.css";
import { type Copyable, type Markdown, pageActions, searchButton } from "./page/controls.ts";
import { ACTIONS, keepActions, keepButton, SEARCH } from "./page/own-elements.ts";
import { load, scriptUrl } from "./page/scripts.ts";
import { holdKeys, onShortcut } from "./page/shortcuts.ts";
import type * as PageWork from "./page-work.ts";
import { styledShadow } from "./shared/shadow.ts";
import { ENTRY_KEY, type Texts } from "./shared/types.ts";

const HYDRATION_POLL_MS = 100;

/** Names the open page. Of the fragment only a router's part counts, as in `#/guide?id=setup`. */
const pageNow = (): string => location.pathname + (/^#\/[^?]+/.exec(location.hash) ?? "");

export function start(firstTexts: Texts["page"]): void {
  const meta = document.querySelector<HTMLMetaElement>('meta[name="sitehand"]');
  // A router may run this script again.
  if (!meta || customElements.get(SEARCH)) return;
  const config: PageConfig = JSON.parse(meta.content);
  const { search, actions, button, twin } = config.ui ?? {};
  const site = { config, scriptUrl };
  const pageWork = (): Promise<typeof PageWork> => load("ui-page");
  const catalogue = (): Promise<{ default: Texts }> => load(`ui-texts.${locale}`);

  let texts = firstTexts;
  let locale = config.locale;
  let markdown: Markdown = typeof twin === "string" ? new URL(`../${twin}`, scriptUrl).href : Boolean(twin);
  // The page that `markdown` is true of. Under a dev server that is none yet.
  let page = twin === undefined ? "" : location.pathname;
  let frame = 0;

  const open = async (): Promise<void> => {
    const heldText = holdKeys();
    const loading = Promise.all([load<typeof Dialog>("ui-dialog"), catalogue()]);
    const [dialog, all] = await loading.finally(heldText);
    dialog.open(site, all.default.dialog, heldText());
  };

  const hosts = new Set<() => void>();
  const define = (name: string, content: () => HTMLElement | string): void =>
    customElements.define(
      name,
      class extends HTMLElement {
        root = styledShadow(this, css);
        draw = (): void => this.root.replaceChildren(content());
        connectedCallback(): void {
          this.draw();
          hosts.add(this.draw);
        }
        disconnectedCallback(): void {
          hosts.delete(this.draw);
        }
      },
    );
  const redraw = (): void => {
    for (const draw of hosts) draw();
    schedule();
  };

  /** A client-side router changes the page and its language, and leaves our tags as they were. */
  const followPage = async (): Promise<void> => {
    const now = pageNow();
    if (now === page) return;
    page = now;
    markdown = false;
    redraw();
    land().catch(ignore);
    const found = actions && (await (await pageWork()).markdownOfPage(site));
    if (now !== page) return;
    markdown = found ?? false;
    redraw();
  };
  const followLanguage = async (): Promise<void> => {
    const now = localeOf(document.documentElement.lang || config.lang);
    if (now === locale) return;
    locale = now;
    texts = (await catalogue()).default.page;
    redraw();
  };
  const land = async (): Promise<void> => sessionStorage[ENTRY_KEY] && (await pageWork()).landOnEntry();

  const update = (): void => {
    followPage().catch(ignore);
    followLanguage().catch(ignore);
    keepActions(Boolean(actions && markdown));
    if (search && button !== false && !keepButton(button)) setTimeout(schedule, HYDRATION_POLL_MS);
  };
  const schedule = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(update);
  };

  const blobOf = async (what: Copyable): Promise<Blob> => (await pageWork()).blobOf(what, site, markdown);
  define(SEARCH, () => (search ? searchButton(texts, open) : ""));
  define(ACTIONS, () => (actions ? pageActions(texts, markdown, blobOf) : ""));
  // The button shows that the dialog is loading, or could not be loaded.
  const pressButton = (): unknown => {
    const first = document.querySelector(SEARCH)?.shadowRoot?.querySelector("button");
    return first ? first.click() : open().catch(ignore);
  };
  if (search) onShortcut(pressButton);

  // Our own changes are to `style` and `at`, so watching `class` and the like cannot start a loop.
  const attributeFilter = ["class", "lang", "dir", "hidden", "data-theme"];
  new MutationObserver(schedule).observe(document, { subtree: true, childList: true, attributeFilter });
  new ResizeObserver(schedule).observe(document.documentElement);
  for (const type of ["resize", "scroll", "load", "transitionend", "hashchange"])
    addEventListener(type, schedule, true);
  matchMedia("(prefers-color-scheme:dark)").onchange = schedule;
  update();
  land().catch(ignore);
}

/** For work that the page can do without. */
function ignore(): void {}
