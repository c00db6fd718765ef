import type * as Dialog from "../dialog/dialog.ts";
import type { OpenPage } from "../shared/open-page.ts";
import { load } from "../shared/scripts.ts";
import { make } from "./make.ts";

/** A script that comes in the first half of this time needs no sign. */
const FADE_MS = 800;

/**
 * Loads the dialog and opens it. Meanwhile a plain field stands in for it, and takes what is typed. A visitor who
 * presses Esc, or turns to something else on the page, has given up.
 */
export async function openDialog(page: OpenPage): Promise<void> {
  let lastKey = "";
  const onkeydown = (event: KeyboardEvent): void => {
    lastKey = event.key;
    event.stopPropagation();
    if (lastKey === "Escape") field.blur();
  };
  const field = make("input", { onkeydown }) as HTMLInputElement;
  const ontoggle = ({ newState }: ToggleEvent): unknown => newState === "closed" && standIn.remove();
  const style = "margin:20vh auto;padding:1em";
  const standIn = make("label", { popover: "", style, ontoggle }, page.texts.search, field, make("progress"));
  document.body.append(standIn);
  standIn.showPopover();
  standIn.animate({ opacity: [0, 0, 1] }, FADE_MS);
  field.focus();
  const dialog = await load<typeof Dialog>("ui-dialog", page).catch(() => {});
  if (dialog) dialog.takeOver(standIn, field, lastKey, page);
  else standIn.textContent = page.texts.failed;
}
