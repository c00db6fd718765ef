/** Reads a file of TypeScript declarations. Each documented export and member gets a heading with its name as the id. */
import { clip } from "../../../../core/text.ts";
import type { DrawnText } from "../text/types.ts";
import { code, codeBlock, escapeHtml, heading } from "../viewer/markup.ts";
import { commentHtml } from "./comment-html.ts";
import { type ApiEntry, type DeclaredForm, entriesOf, isDocumented } from "./entries.ts";

/** Generated types can run to pages. What is cut is marked, and the entry's URL names the file that has it all. */
const MAX_SIGNATURE_CHARS = 600;

/** No name has this form. */
export const OTHERS_ID = "without-a-comment";

const DEEPEST_ENTRY = 5;
const TEXT_HEADING = 6;

/** Folders that tell how a package was compiled, and not what a file is about. */
const BUILD_FOLDER =
  /^(?:dist(?:-\w+)?|build|out|lib|src|source|types?|typings|dts|esm?|cjs|commonjs|index)$/;

export function drawDeclarations(source: string, file: string): DrawnText {
  const top = entriesOf(source);
  const parts = file.replace(/\.d\.[cm]?ts$/, "").split("/");
  const title = parts.filter((part) => !BUILD_FOLDER.test(part)).join("/") || "API";
  const about = top.forms.map(({ comment }) => (comment ? commentHtml(comment, TEXT_HEADING) : ""));
  return {
    title,
    html: heading(1, escapeHtml(title)) + about.join("") + membersHtml(top, 2) + othersHtml(top),
  };
}

/** Without these, a search would say that the package has no such name. */
function othersHtml({ members }: ApiEntry): string {
  const blocks = [...members.values()]
    .filter((entry) => !isDocumented(entry))
    .map((entry) => {
      const block = signatureHtml(entry.forms[0]?.signature ?? "");
      return block + cutMembersHtml(entry, block);
    });
  return blocks.length > 0 ? heading(2, "Without a comment", [OTHERS_ID]) + blocks.join("") : "";
}

function membersHtml({ members }: ApiEntry, level: number): string {
  return [...members.values()]
    .filter(isDocumented)
    .map((entry) => {
      const forms = formsHtml(entry.forms);
      return (
        heading(level, code(entry.isCallable ? `${entry.name}()` : entry.name), [entry.name]) +
        forms +
        cutMembersHtml(entry, forms) +
        membersHtml(entry, Math.min(level + 1, DEEPEST_ENTRY))
      );
    })
    .join("");
}

function signatureHtml(signature: string): string {
  return codeBlock(clip(signature, MAX_SIGNATURE_CHARS), "ts");
}

/** Names the members without a comment that a cut signature no longer shows, so that no search calls them absent. */
function cutMembersHtml(entry: ApiEntry, shownHtml: string): string {
  if (entry.forms.every(({ signature }) => signature.length <= MAX_SIGNATURE_CHARS)) return "";
  const shown = new Set(shownHtml.match(/[\p{ID_Continue}$]+/gu));
  const members = [...entry.members].filter(([, member]) => !isDocumented(member));
  const cut = members.filter(([name, member]) => member.members.size === 0 && !shown.has(name));
  const lines = [cut.map(([name]) => name).join(", "), ...members.flatMap(outlineOf)].filter(Boolean);
  return lines.length > 0 ? codeBlock(["// It also declares:", ...lines].join("\n"), "ts") : "";
}

/** A line such as `Options { host, port }` for an entry that has members, and for each such member in turn. */
function outlineOf([name, { members }]: [string, ApiEntry]): string[] {
  if (members.size === 0) return [];
  return [`${name} { ${[...members.keys()].join(", ")} }`, ...[...members].flatMap(outlineOf)];
}

/** Each text stands once, under the signatures that it describes. An overload without one shares the one before. */
function formsHtml(forms: DeclaredForm[]): string {
  const byText = new Map<string, Set<string>>();
  let text = forms.find(({ comment }) => comment)?.comment ?? "";
  for (const { signature, comment } of forms) {
    text = comment ?? text;
    byText.set(text, (byText.get(text) ?? new Set()).add(signature));
  }
  return [...byText]
    .map(
      ([comment, signatures]) =>
        signatureHtml([...signatures].join("\n")) + (comment && commentHtml(comment, TEXT_HEADING)),
    )
    .join("");
}
