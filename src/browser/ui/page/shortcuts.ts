/** Calls `open` for Ctrl+K, ⌘K and `/`, unless the visitor is typing in a field or the site uses the key itself. */
export function onShortcut(open: () => void): void {
  const listen = (event: KeyboardEvent): void => {
    // The code also names K under Caps Lock, and on a keyboard without Latin letters.
    const isK = event.key === "k" || (event.keyCode === 75 && !event.shiftKey);
    const isShortcut = event.ctrlKey || event.metaKey ? isK : event.key === "/";
    if (!isShortcut || (event.composedPath()[0] as Element).matches("select,:read-write")) return;
    const last = (bubbled: Event): void => {
      if (bubbled !== event || event.defaultPrevented) return;
      event.preventDefault();
      open();
    };
    // A listener that is added now, while the event is on its way down, runs after all of the site's own.
    addEventListener("keydown", last, { once: true });
  };
  addEventListener("keydown", listen, true);
}
