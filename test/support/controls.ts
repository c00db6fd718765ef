/** Checks, on a fully styled page, that our controls and the site's own stay out of each other's way. */
import { expect } from "vitest";

const WIDTHS = [390, 1280];

const CONTROLS = "a[href], button, input, select, textarea, summary, label";

/**
 * Opens `url` on a phone and on a desktop. `title` is the selector of the page's real title, and `isReady` tells, in
 * the page, that its own scripts have run. `onShown` is for taking pictures.
 */
export async function expectControlsClear(
  browser,
  url,
  { title, isReady = () => true, onShown = undefined },
) {
  for (const width of WIDTHS) {
    const isMobile = width < 500;
    const context = await browser.newContext({
      viewport: { width, height: 760 },
      isMobile,
      hasTouch: isMobile,
    });
    try {
      const page = await context.newPage();
      const errors = [];
      page.on("pageerror", (error) => errors.push(String(error)));
      page.on("console", (message) => /hydrat/i.test(message.text()) && errors.push(message.text()));
      const where = `${url} at ${width} px`;

      // Our script comes before the site has hydrated, as it does on a first visit.
      await page.goto(url);
      await page.waitForFunction(isReady);
      const row = page.locator("sitehand-actions");
      await row.getByRole("button", { name: "Copy as Markdown" }).waitFor();
      await onShown?.(page, width);
      const placed = await page.evaluate(layoutBelow, title);
      await expectUnder(row, page.locator(title).first(), where);
      await expectOursReached(page, where);
      expect(await row.evaluate(coveredControls, CONTROLS), where).toEqual([]);
      expect(errors, where).toEqual([]);

      // Without our script the page stays as it was first painted.
      await page.route(/sitehand\/ui\.[\w-]+\.js/, (route) => route.abort());
      await page.reload();
      await page.waitForFunction(isReady);
      expect(await page.evaluate(layoutBelow, title), where).toEqual(placed);
    } finally {
      await context.close();
    }
  }
}

async function expectUnder(row, title, where) {
  const [ours, above] = [await row.boundingBox(), await title.boundingBox()];
  const gap = ours.y - above.y - above.height;
  expect(gap > -1 && gap < 30, `${where}: the row is ${gap} px under the title`).toBe(true);
}

async function expectOursReached(page, where) {
  const ours = await page
    .locator("sitehand-actions, sitehand-search")
    .locator("a:visible, button:visible")
    .all();
  expect(ours.length, where).toBe(4);
  for (const control of ours) {
    // A trial does all of a click but the press, and fails if another element would get that.
    await control.click({ trial: true });
    const { x, width } = await control.boundingBox();
    expect(x >= 0 && x + width <= page.viewportSize().width, `${where}: it is on the screen`).toBe(true);
  }
  for (const label of await page.locator("sitehand-actions :is(a, button):visible span").all())
    expect((await label.boundingBox()).width, `${where}: it has words`).toBeGreaterThan(20);
}

/** In the page: the site's controls that have a point where a click would reach `row`. */
function coveredControls(row, selector) {
  row.scrollIntoView({ block: "center", behavior: "instant" });
  const root = row.getRootNode();
  const pointsOf = ({ left, right, top, bottom }) =>
    [left + 1, (left + right) / 2, right - 1].flatMap((x) => [top + 1, bottom - 1].map((y) => [x, y]));
  const isTaken = (control, [x, y]) =>
    root.elementFromPoint(x, y) === row && document.elementsFromPoint(x, y).includes(control);
  return [...document.querySelectorAll(selector)]
    .filter((control) =>
      [...control.getClientRects()].flatMap(pointsOf).some((point) => isTaken(control, point)),
    )
    .map((control) => control.outerHTML);
}

/** In the page: where the title and the first blocks after it stand. */
async function layoutBelow(selector) {
  await document.fonts.ready;
  const title = document.querySelector(selector);
  const after = [...document.querySelectorAll("p, h2, li")].filter(
    (each) =>
      title.compareDocumentPosition(each) === Node.DOCUMENT_POSITION_FOLLOWING && each.checkVisibility(),
  );
  const origin = document.documentElement.getBoundingClientRect();
  return [title, ...after.slice(0, 3)].map((each) =>
    Math.round(each.getBoundingClientRect().top - origin.top),
  );
}
