import { mostCommon } from "../plumbing/collections.ts";

const SEPARATOR = /\s+(?:[|·•»–—-]|::|--)\s+/;
/** "Site: Page", "Page: Site" and "Page (Site)". A page's own title may have these forms too, so they are tried last. */
const OTHER_FORMS = [/^(.+?): /, /: ([^:]+)$/, / \(([^()]+)\)$/];
/** Generators that put their own name there. */
const NO_SITE = /^(?:JSDoc|source)$/;

interface Titled {
  title: string;
  documentTitle: string;
}

/** What most `<title>`s carry beside their page's own title. */
export function sharedTitlePart(pages: Titled[]): string | undefined {
  for (const partsOf of [separatedParts, otherParts]) {
    const shared = mostCommon(pages.flatMap(partsOf).filter((part) => !NO_SITE.test(part ?? "")));
    if (shared && 2 * shared.count >= pages.length) return shared.value;
  }
  return undefined;
}

function separatedParts({ documentTitle, title }: Titled): (string | undefined)[] {
  const parts = documentTitle.split(SEPARATOR);
  return parts.length < 2 ? [] : [parts.at(-1), parts[0]].filter((part) => part !== title);
}

function otherParts({ documentTitle, title }: Titled, _: number, pages: Titled[]): (string | undefined)[] {
  if (pages.length < 2) return [];
  return OTHER_FORMS.map((form) => form.exec(documentTitle)).map((match) =>
    match && match[1] !== title && !title.includes(match[0]) ? match[1] : undefined,
  );
}
