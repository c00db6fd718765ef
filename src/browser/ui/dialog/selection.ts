/** The selected result. The focus stays in the field, which names the selection to a screen reader. */
export interface Selection {
  /** Selects the first option, for a list that is new. In one that has grown, `id` names the first new option. */
  reset(id?: string): void;
  /** Moves down or up, and round at the ends. */
  move(step: 1 | -1): void;
  open(): void;
}

export function selectionIn(list: HTMLElement, input: HTMLElement): Selection {
  const options = (): HTMLElement[] => [...list.querySelectorAll<HTMLElement>("[role=option]")];
  let selected: HTMLElement | undefined;

  const select = (option: HTMLElement | undefined): void => {
    selected = option;
    for (const each of options()) each.ariaSelected = String(each === option);
    if (option) input.setAttribute("aria-activedescendant", option.id);
    else input.removeAttribute("aria-activedescendant");
  };
  // A list that scrolls under a resting mouse sends no `pointermove`, so it cannot fight with the arrow keys.
  list.addEventListener("pointermove", ({ target }) => {
    select((target as Element).closest<HTMLElement>("[role=option]") ?? selected);
  });
  // A click on a page's title, between the options, must not take the focus from the field.
  list.addEventListener("mousedown", (event) => event.preventDefault());

  return {
    reset(id) {
      select(options().find((option) => option.id === id) ?? options()[0]);
      if (id) selected?.scrollIntoView({ block: "center" });
    },
    move(step) {
      const all = options();
      select(all.at((all.indexOf(selected as HTMLElement) + step) % all.length));
      selected?.scrollIntoView({ block: "nearest" });
    },
    open: () => selected?.click(),
  };
}
