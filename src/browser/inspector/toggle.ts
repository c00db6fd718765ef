import { h } from "../element.ts";

/** What was last chosen, by the first label of its toggle. It holds for the next result, page or build too. */
const choices = new Map<string, string>();

/** Buttons that show one of several forms of a thing. `show` is called at once, and at each choice. */
export function toggle(labels: [string, ...string[]], show: (label: string) => void): HTMLElement {
  const buttons = labels.map((label) => h("button", { type: "button" }, label));
  const choose = (chosen: string): void => {
    choices.set(labels[0], chosen);
    for (const button of buttons) button.ariaPressed = String(button.textContent === chosen);
    show(chosen);
  };
  for (const button of buttons) button.addEventListener("click", () => choose(button.textContent));
  choose(choices.get(labels[0]) ?? labels[0]);
  return h("div", { class: "toggle" }, buttons);
}
