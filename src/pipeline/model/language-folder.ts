import { languageOf } from "../../core/language.ts";
import type { Page } from "./page.ts";

const LANGUAGE_NAME = /^[a-z]{2,3}(?:[-_][a-z\d]{2,4})*$/i;

/** A page's folders, without the one that names its language. */
export function foldersApartFromLanguage({ file, facts }: Page, siteLang: string): string[] {
  const lang = languageOf(facts.lang ?? siteLang);
  const folders = file.split("/").slice(0, -1);
  const at = folders.findIndex((folder) => LANGUAGE_NAME.test(folder) && languageOf(folder) === lang);
  return at < 0 ? folders : folders.toSpliced(at, 1);
}
