/** Calls `open` for Ctrl+K, ⌘K and `/`, unless the visitor is typing in a field or the site uses the key itself. */
export function onShortcut(open: () => void): void {
  const listen = (event: KeyboardEvent): void => {
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
    const target = event.composedPath()[0] as HTMLElement;
    const isShortcut = ctrlKey || metaKey ? /^k$/i.test(key) && !shiftKey && !altKey : key === "/";
    if (!isShortcut || target.isContentEditable || /^(?:input|textarea|select)$/.test(target.localName))
      return;
    // A listener that is added now, while the event is on its way down, runs after all of the site's own.
    const last = (bubbled: Event): void => {
      if (bubbled !== event || event.defaultPrevented) return;
      event.preventDefault();
      open();
    };
    addEventListener("keydown", last, { once: true });
  };
  addEventListener("keydown", listen, true);
}

/** Collects what is typed while the dialog is loading. The function that it gives ends that, and gives the text. */
export function holdKeys(): () => string {
  let text = "";
  const hold = (event: KeyboardEvent): void => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || (key.length > 1 && key !== "Backspace")) return;
    text = key.length > 1 ? text.slice(0, -1) : text + key;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("keydown", hold, true);
  return () => {
    removeEventListener("keydown", hold, true);
    return text;
  };
}
