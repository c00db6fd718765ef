/** How Swagger UI, Redoc and Scalar are told which descriptions to show. */
import { withAnchor } from "../../../../core/paths.ts";
import { rawText } from "../../html/walk.ts";
import { type Data, dataOf, listOf, textOf } from "../viewer/data.ts";
import { loadFile } from "../viewer/load-file.ts";
import { parseJson, readScriptValues, type ScriptValues } from "../viewer/script-values.ts";
import type { Viewer } from "../viewer/types.ts";
import { type Anchors, REDOC_2, REDOC_3, SWAGGER_UI, scalarAnchors, scalarSlug, within } from "./anchors.ts";

/** The last release that is known to make its slugs in the early way. */
const LAST_EARLY_SCALAR_MINOR = 46;

/** A description by its URL or, if it is written in the page, by its content. */
export interface Shown {
  url?: string;
  content?: unknown;
  anchors: Anchors;
}

export interface ApiViewer {
  /** One with neither a URL nor content stands for a description that the page's scripts do not spell out. */
  shown: Shown[];
  /** The page already holds what the viewer draws. */
  isPrerendered?: boolean;
  advice?: string;
}

type FindViewer = (viewer: Viewer, values: ScriptValues) => Promise<ApiViewer | undefined>;

export async function findApiViewer(viewer: Viewer): Promise<ApiViewer | undefined> {
  const values = await readScriptValues(viewer.scripts);
  for (const find of [swaggerUi, redoc, scalar]) {
    const found = await find(viewer, values);
    if (found) return found;
  }
  return undefined;
}

const swaggerUi: FindViewer = async ({ base, site, document }, { calls }) => {
  const call = calls.find(({ name }) => /^SwaggerUI(?:Bundle)?$/.test(name));
  if (!call) return document.targets.has("swagger-ui") ? { shown: [{ anchors: SWAGGER_UI }] } : undefined;
  const given = dataOf(call.args[0]);
  const file = given.configUrl ? await loadFile(textOf(given.configUrl), base, site) : undefined;
  const settings = { ...given, ...dataOf(parseJson(file?.text ?? "")) };
  const advice = settings.deepLinking
    ? undefined
    : 'Swagger UI opens an anchor only with "deepLinking: true" in its settings; add that.';
  const choices = listOf(settings.urls).map(dataOf);
  if (choices.length === 0) {
    const content = Object.keys(dataOf(settings.spec)).length > 0 ? settings.spec : undefined;
    return { shown: [{ url: textOf(settings.url), content, anchors: SWAGGER_UI }], advice };
  }
  const primary = choices.find(({ name }) => name === settings["urls.primaryName"]) ?? choices[0];
  const shown = choices.map((choice) => {
    const query = `?urls.primaryName=${encodeURIComponent(textOf(choice.name))}`;
    const place = (anchor: string): string[] => [
      ...(choice === primary ? [anchor] : []),
      withAnchor(query, anchor),
    ];
    return { url: textOf(choice.url), anchors: within(SWAGGER_UI, place) };
  });
  return { shown, advice };
};

const redoc: FindViewer = async ({ document, scripts }, { calls }) => {
  const [element] = document.named("redoc");
  // Redoc 3 can only be loaded as a module, and earlier releases never are.
  let isModule = false;
  for (const { src, code } of scripts.filter((script) => script.isModule))
    isModule ||= /redoc/i.test(src || (await code()).match(/\b(?:from|import)\s*["'][^"']*/g)?.join() || "");
  const anchors = isModule ? REDOC_3 : REDOC_2;
  const state = calls.find(({ name }) => name === "Redoc.hydrate")?.args[0];
  const content = dataOf(dataOf(state).spec).data;
  if (content) return { shown: [{ content, anchors: REDOC_2 }], isPrerendered: true };
  const call = calls.find(({ name }) => name === "Redoc.init" || (isModule && name === "init"));
  if (!element && !call) return undefined;
  const given = call?.args[0] ?? element?.attribute("spec-url");
  return { shown: [typeof given === "string" ? { url: given, anchors } : { content: given, anchors }] };
};

const scalar: FindViewer = async (viewer, { calls }) => {
  const call = calls.find(({ name }) => /(?:^|\.)createApiReference$/.test(name));
  const tag = viewer.document.named("script").find(({ id }) => id === "api-reference");
  if (!call && !tag) return undefined;
  const inTag = tag && {
    url: tag.attribute("data-url"),
    content: rawText(tag).trim() || undefined,
    ...dataOf(parseJson(tag.attribute("data-configuration") ?? "")),
  };
  const sources = [call ? call.args.at(-1) : inTag]
    .flat()
    .map(dataOf)
    .flatMap((settings): Data[] =>
      settings.sources
        ? listOf(settings.sources).map((source) => ({ ...settings, ...dataOf(source) }))
        : [settings],
    );
  const isEarly = await isEarlyScalar(viewer);
  const shown = sources.map(({ url, content, spec, title, slug }, index) => {
    const name = title
      ? textOf(slug) || scalarSlug(textOf(title), isEarly)
      : scalarSlug(textOf(slug), isEarly);
    const place = (anchor: string): string[] => [
      sources.length > 1 ? `${name || `api-${index + 1}`}/${anchor}` : anchor,
    ];
    const anchors = within(scalarAnchors(isEarly), place);
    return { url: textOf(url ?? dataOf(spec).url), content: content ?? dataOf(spec).content, anchors };
  });
  const custom = sources.flatMap(Object.keys).find((key) => /^(?:pathRouting|generate\w+Slug)$/.test(key));
  return {
    shown,
    advice: custom && `sitehand gives Scalar's usual anchors, which its "${custom}" setting changes.`,
  };
};

/** A URL on a CDN names the release, and a copy in the site names it in its opening comment. */
async function isEarlyScalar({ scripts }: Viewer): Promise<boolean> {
  for (const { src, code } of scripts.filter(({ src }) => /scalar|standalone|api-reference/.test(src))) {
    const minor = /api-reference[@ ]1\.(\d+)/.exec(src + (await code()).slice(0, 2000))?.[1];
    if (minor) return Number(minor) <= LAST_EARLY_SCALAR_MINOR;
  }
  return false;
}
