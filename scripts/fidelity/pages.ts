// Reads the pages of an untouched site as a build would, template and all, without writing anything.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { hashText } from "../../src/core/text.ts";
import { surveyPage } from "../../src/pipeline/extract/survey-page.ts";
import { learnTemplate } from "../../src/pipeline/extract/template/learn.ts";
import { SAMPLE_SIZE } from "../../src/pipeline/learn-site.ts";
import type { Template } from "../../src/pipeline/model/template.ts";

export function pagesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".html"))
    .sort();
}

export function templateOf(folder: string): Template {
  const sample = pagesIn(folder)
    .sort((a, b) => hashText(a) - hashText(b))
    .slice(0, SAMPLE_SIZE);
  return learnTemplate(
    sample.flatMap((file) => surveyPage(readFileSync(join(folder, file)), file, {}) ?? []),
  );
}
