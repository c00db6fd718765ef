/** In pixels. A visitor who has zoomed in further than this wants the dialog larger than the screen. */
const MIN_WIDTH = 280;

/**
 * Tells dialog.css which part of the window is on the screen. On a phone, a page with wide content makes the
 * window wider than the screen, and the keyboard covers its lower part.
 */
export function fitToScreen({ style }: HTMLElement): void {
  if (!visualViewport || visualViewport.width < MIN_WIDTH) return;
  const { offsetLeft: left, offsetTop: top, width, height } = visualViewport;
  for (const [name, value] of Object.entries({ left, top, width, height }))
    style.setProperty(`--screen-${name}`, `${value}px`);
}
