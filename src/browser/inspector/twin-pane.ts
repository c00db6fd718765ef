/** What agents read of a page, why they cannot read or find it, and how the build made it. */
import { inEnglish } from "../../core/catalogues.ts";
import { Failure, messageOf } from "../../core/failure.ts";
import { counted } from "../../core/text.ts";
import { h } from "../element.ts";
import { notice, paneCard, scrollable } from "./dom.ts";
import { markdownBlock } from "./highlight.ts";
import { keepScroll } from "./keep-scroll.ts";
import { askServer } from "./server.ts";
import type { PageStanding } from "./server-data.ts";
import type { InspectedSite } from "./site.ts";
import { toggle } from "./toggle.ts";

export interface TwinPane {
  card: HTMLElement;
  /** Shows the page at `url`. It gives the path by which the list knows the page, if agents can read it. */
  show(url: string): Promise<string | undefined>;
}

type ShownTwin = Awaited<ReturnType<InspectedSite["twinAt"]>>;

export function twinPane(site: InspectedSite): TwinPane {
  const size = h("span");
  const standing = h("p", { class: "standing" });
  const body = h("div", { class: "twin" }, standing);
  let page: { path: string; twin: ShownTwin; problem?: string } | undefined;
  let form = "";
  let shownUrl = "";

  const put = (element: HTMLElement): void => body.replaceChildren(standing, element);
  const drawTwin = ({ twin, problem }: NonNullable<typeof page>): void => {
    const block = twin
      ? markdownBlock(twin.markdown, twin.offset)
      : notice(problem ?? "Agents cannot read this page.");
    put(block);
    if (!keepScroll("twin", block))
      block.scrollTop = block.querySelector<HTMLElement>(".here")?.offsetTop ?? 0;
  };
  const drawExplanation = async ({ path }: NonNullable<typeof page>): Promise<void> => {
    const waiting = notice("Reading the page again…");
    put(waiting);
    const block = await askServer<string>("explanation.json", { path }).then(
      (text) => scrollable("Explanation", text),
      (error: unknown) => notice(messageOf(error)),
    );
    if (!waiting.isConnected) return;
    put(block);
    keepScroll("explanation", block);
  };
  const draw = (): void => void (page && (form === "Twin" ? drawTwin : drawExplanation)(page));
  const forms = toggle(["Twin", "Explanation"], (label) => {
    form = label;
    draw();
  });

  return {
    card: paneCard("What agents read", [size, forms], body),
    async show(url) {
      shownUrl = url;
      let problem: string | undefined;
      const twin = await site.twinAt(url).catch((error: unknown) => {
        problem = `The twin cannot be loaded. ${error instanceof Failure ? inEnglish(error) : messageOf(error)}`;
        return undefined;
      });
      if (url !== shownUrl) return twin?.path;
      const path = twin?.path ?? url.slice(site.root.length);
      page = { path, twin, problem };
      size.textContent = twin ? counted(twin.markdown.length, "character") : "";
      draw();
      standingOf(path).then((text) => url === shownUrl && standing.replaceChildren(text));
      return twin?.path;
    },
  };
}

/** It is empty for a page that agents can read and find, and if the server cannot say. */
function standingOf(path: string): Promise<string> {
  return askServer<PageStanding>("standing.json", { path }).then(
    ({ file, reason }) => reason ?? (file ? "" : "The last build saw no page at this address."),
    () => "",
  );
}
