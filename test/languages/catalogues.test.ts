import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { catalogueFor } from "../../src/core/catalogues.ts";
import { LOCALES, localeOf } from "../../src/core/locale.ts";
import { describeTool } from "../../src/core/tools/describe.ts";
import { TOOL_NAMES } from "../../src/core/tools/specs.ts";

/** Every message by its path, as in `errors.noPage`. */
function messagesOf(value, path = "") {
  if (typeof value === "string") return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => messagesOf(inner, `${path}.${key}`));
}

const placeholdersOf = (locale) =>
  Object.fromEntries(
    messagesOf(catalogueFor(locale)).map(([path, text]) => [path, (text.match(/\{\w+\}/g) ?? []).sort()]),
  );
const gzipped = (name) => gzipSync(readFileSync(`dist/browser/${name}.js`)).length;

test("each language has one file", () => {
  const files = readdirSync("src/core/messages").filter((file) => file.endsWith(".json"));
  expect(files.sort()).toEqual(LOCALES.map((locale) => `${locale}.json`).sort());
});

describe.each(LOCALES)("%s", (locale) => {
  test("has every message, with the same placeholders in each sentence", () => {
    expect(placeholdersOf(locale)).toEqual(placeholdersOf("en"));
  });

  test("shares no message with another language", () => {
    const other = new Set(messagesOf(catalogueFor(locale === "en" ? "de" : "en")).map(([, text]) => text));
    // A label of one word, such as "Version", may be the same in two languages.
    const isCopied = (text) => !text || (other.has(text) && text.includes(" "));
    expect(messagesOf(catalogueFor(locale)).filter(([, text]) => isCopied(text))).toEqual([]);
  });

  test("keeps within the limits with the longest prefix, site name and list of languages", () => {
    const profile = {
      title: "x".repeat(200),
      prefix: "p".repeat(40),
      tools: TOOL_NAMES,
      versions: ["1"],
      languages: Array(40).fill("zh-Hans"),
    };
    for (const name of TOOL_NAMES) {
      const { description, inputSchema } = describeTool(
        name,
        TOOL_NAMES,
        profile,
        catalogueFor(locale).descriptions,
      );
      expect(description.length, name).toBeLessThanOrEqual(500);
      expect(description).toContain("xxx");
      expect(description).not.toMatch(/\{\w+\}/);
      for (const [key, param] of Object.entries(inputSchema.properties))
        expect(param.description.length, key).toBeLessThanOrEqual(150);
    }
    expect(catalogueFor(locale).sites.site.length).toBeLessThanOrEqual(150);
  });

  test("costs a page at most 5 KB before the first call", () => {
    expect(gzipped("loader")).toBeLessThanOrEqual(1000);
    expect(gzipped("loader") + gzipped(`register.${locale}`)).toBeLessThanOrEqual(5000);
  });
});

test.each([
  ["zh", "zh-Hans"],
  ["zh-CN", "zh-Hans"],
  ["zh_CN", "zh-Hans"],
  ["zh-Hans-HK", "zh-Hans"],
  ["zh-TW", "zh-Hant"],
  ["zh_HK", "zh-Hant"],
  ["EN-us", "en"],
  ["de-AT", "de"],
  ["es-419", "es"],
  ["pt-BR", "en"],
  ["", "en"],
])("the tag %j gets %s", (tag, locale) => {
  expect(localeOf(tag)).toBe(locale);
});
