/** Where a page's links lead in its site. The site's own address is not known, so its root may be at any depth. */
import { hasOrigin } from "../../../core/paths.ts";

const PAGE_NAME = /(?:^|\/)index\.html?$|\.html?$|\/$/;

/** A page's place: the steps of its path, the same however a link spells it. */
export interface PagePath {
  steps: string[];
  /** The link started at the host's root, so steps that are above the site's root may come first. */
  isRooted: boolean;
}

/** Absent for a link to another site, or within the page. */
export function pathOfLink(href: string, file: string): PagePath | undefined {
  const [path = ""] = href.trim().split(/[?#]/, 1);
  if (!path || hasOrigin(path)) return undefined;
  const isRooted = path.startsWith("/");
  const steps = isRooted ? [] : file.split("/").slice(0, -1);
  for (const step of path.split("/")) {
    if (step === "..") steps.pop();
    else if (step && step !== ".") steps.push(step);
  }
  return { steps: stepsOf(steps.join("/")), isRooted };
}

export function leadsToPage({ steps, isRooted }: PagePath, file: string): boolean {
  const own = stepsOf(file);
  const compared = isRooted && own.length > 0 ? steps.slice(-own.length) : steps;
  return compared.join("/") === own.join("/");
}

/** Whether a path is that of the page, or of a folder above it. */
export function leadsUp({ steps, isRooted }: PagePath, file: string): boolean {
  const own = stepsOf(file);
  const startsPath = (from: number): boolean => steps.slice(from).every((step, at) => step === own[at]);
  return startsPath(0) || (isRooted && steps.some((_, from) => startsPath(from)));
}

/** Whether a path ends in the page's name, but in a folder of another name. A language or a version is no such name. */
export function isNamesake({ steps }: PagePath, file: string): boolean {
  const own = stepsOf(file);
  const folders = [steps.at(-2), own.at(-2)];
  const isName = (folder = ""): boolean => /^\p{L}{3,}[\p{L}_-]*$/u.test(folder);
  return steps.at(-1) === own.at(-1) && folders[0] !== folders[1] && folders.every(isName);
}

function stepsOf(path: string): string[] {
  return path.replace(PAGE_NAME, "").split("/").filter(Boolean);
}
