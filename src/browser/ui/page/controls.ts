/** What `<sitehand-search>` and `<sitehand-actions>` show. */

import type { OpenPage } from "../shared/open-page.ts";
import { load } from "../shared/scripts.ts";
import type * as PageWork from "../work/page-work.ts";
import { make } from "./make.ts";
import { openDialog } from "./open-dialog.ts";

const NAMES = ["search", "copy", "view", "connect"] as const;

type ControlName = (typeof NAMES)[number];

const MESSAGE_MS = 3000;

/** Brings the controls up to date with the page, in place, so that the focus stays. Only those in `names` show. */
export type DrawControls = (names: unknown[]) => void;

export function showControls(root: ShadowRoot, page: OpenPage): DrawControls {
  const status = make("output");
  const say = (message: string): void => {
    status.textContent = message;
  };
  const controls = NAMES.map((id) => {
    const onclick = async (event: MouseEvent): Promise<void> => {
      if (id === "view" && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
      event.preventDefault();
      // The message takes the place of the control's label.
      status.style.minWidth = `${control.offsetWidth}px`;
      control.after(status);
      say((await act(id, page).catch(() => page.texts.failed)) ?? "");
      setTimeout(say, MESSAGE_MS, "");
    };
    const control = make(id === "view" ? "a" : "button", { id, onclick });
    return control as HTMLAnchorElement & { id: ControlName };
  });
  const nav = make("nav", {}, ...controls);
  root.append(nav);
  return (names) => {
    const { texts, twin } = page;
    nav.ariaLabel = names.includes("copy") ? texts.actions : texts.search;
    for (const control of controls) {
      control.hidden = !names.includes(control.id);
      if (control.textContent !== texts[control.id]) control.textContent = texts[control.id];
      // Only the link heeds this. While the twin is not known it leads to the page, and a click looks the twin up.
      control.href = twin ? new URL(`../${twin}`, page.url).href : "";
    }
  };
}

/** Does a control's work, and gives what to say of it. */
async function act(name: ControlName, page: OpenPage): Promise<string | undefined> {
  if (name === "search") return void openDialog(page);
  const work = load<typeof PageWork>("ui-page", page);
  if (name === "view") return (await work).viewTwin(page);
  // Safari allows a write only during the click, so the clipboard is handed a promise of the text.
  const blob = work.then(({ blobOf }) => blobOf(page, name));
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  return page.texts.copied;
}
