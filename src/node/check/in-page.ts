/** These functions are sent to the browser as source text, so each must stand alone. */
import type { BrowserTool, ModelContext } from "../../browser/model-context.ts";
import type { ToolResult } from "../../core/tools/descriptor.ts";

/** What a page did while it was watched. */
interface Watched {
  /** Each tool that the browser has accepted or, with its reason, refused. */
  tools: (BrowserTool & { refusal?: string })[];
  /** What the Content-Security-Policy blocked. */
  blocked: { url: string; directive: string }[];
  isNative: boolean;
}

export interface PageState extends Watched {
  origin: string;
  isLoaded: boolean;
  isSecure: boolean;
  hasTrialToken: boolean;
  config?: string;
  loader?: string;
}

type WatchedWindow = typeof window & { sitehandCheck: Watched };

/**
 * Runs before a page's own scripts. It listens in on `registerTool`, as only its caller learns why a tool was
 * refused, and because the ways to list and call tools from outside still change between browser versions.
 */
export function watch(): void {
  type Host = { modelContext?: ModelContext };
  const native = (document as Host).modelContext ?? (navigator as Host).modelContext;
  const watched: Watched = { tools: [], blocked: [], isNative: native !== undefined };
  const register = native?.registerTool.bind(native) as (...input: unknown[]) => unknown;
  const context = Object.assign(native ?? {}, {
    async registerTool(tool: BrowserTool, options?: unknown): Promise<void> {
      try {
        await register?.(tool, options);
        watched.tools.push(tool);
      } catch (error) {
        watched.tools.push({ ...tool, refusal: String(error) });
        throw error;
      }
    },
  });
  if (!native) Object.assign(document, { modelContext: context });
  Object.assign(window, { sitehandCheck: watched });
  addEventListener("securitypolicyviolation", ({ blockedURI, effectiveDirective, disposition }) => {
    if (disposition === "enforce") watched.blocked.push({ url: blockedURI, directive: effectiveDirective });
  });
}

export function pageState(): PageState {
  return {
    ...(window as WatchedWindow).sitehandCheck,
    origin: location.origin,
    isLoaded: document.readyState === "complete",
    isSecure: isSecureContext,
    hasTrialToken: document.querySelector('meta[http-equiv="origin-trial" i]') !== null,
    config: document.querySelector<HTMLMetaElement>('meta[name="sitehand"]')?.content,
    loader: document.querySelector<HTMLScriptElement>('script[src*="sitehand/loader.js"]')?.src,
  };
}

/** A tool of the site's own may have the same name and change something, so only one with our hints is called. */
export function callRegistered(name: string, input: object): Promise<ToolResult> | undefined {
  const { tools } = (window as WatchedWindow).sitehandCheck;
  const tool = tools.find((each) => each.name === name && !each.refusal);
  return tool?.annotations?.readOnlyHint && tool.annotations.untrustedContentHint
    ? tool.execute(input)
    : undefined;
}

/** The text of each block that the page shows in its main part, apart from controls, lists of links and formulas. */
export function shownBlocks(): string[] {
  const notContent =
    "nav, aside, header, footer, form, button, dialog, svg, math, mjx-container, .katex, [role=navigation], [role=dialog], " +
    "[aria-hidden=true], [data-sitehand-ignore], [data-pagefind-ignore]";
  const root = document.querySelector("main, [role=main]") ?? document.body;
  const blocks = new Map<Element, { text: string; hasProse: boolean }>();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: parent, textContent } = walker.currentNode;
    if (!parent?.checkVisibility() || parent.closest(notContent)) continue;
    let element = parent.closest("pre") ?? parent;
    while (element.parentElement && /^(?:inline|contents)/.test(getComputedStyle(element).display))
      element = element.parentElement;
    const block = blocks.get(element) ?? { text: "", hasProse: false };
    block.text += textContent;
    block.hasProse ||= /\p{L}/u.test(textContent ?? "") && !parent.closest("a[href]");
    blocks.set(element, block);
  }
  return [...blocks.values()].flatMap(({ text, hasProse }) =>
    hasProse ? text.replace(/\s+/g, " ").trim() : [],
  );
}
