/**
 * Gives a switch that keeps the page from scrolling under the dialog. Hiding the page's scroll bar instead would
 * shift its layout.
 */
export function pageHolder(lists: HTMLElement[], input: HTMLElement): (isHeld: boolean) => void {
  const hold = (event: WheelEvent | TouchEvent): void => {
    const path = event.composedPath();
    const isZooming = event.ctrlKey || ("touches" in event && event.touches.length > 1);
    // A list's `overscroll-behavior` does the rest, but only while it has something to scroll.
    const scrollsList = lists.some((list) => path.includes(list) && list.scrollHeight > list.clientHeight);
    const movesCaret = "touches" in event && path.includes(input);
    // A router may take the dialog away without closing it.
    if (input.isConnected && !isZooming && !scrollsList && !movesCaret) event.preventDefault();
  };
  // A listener on the dialog itself cannot stop a scroll that starts on its backdrop.
  return (isHeld) => {
    for (const type of ["wheel", "touchmove"] as const) {
      if (isHeld) addEventListener(type, hold, { passive: false });
      else removeEventListener(type, hold);
    }
  };
}
