/** Finds what a file of TypeScript declarations documents. */
import { parse } from "@babel/parser";
import type { Node } from "@babel/types";
import { messageOf } from "../../../../core/failure.ts";
import { UnreadableFile } from "../../../model/source.ts";
import { isAboutFile, isDocComment, isWithheld } from "./comments.ts";

/** An export or a member. The file itself is the entry at the top. */
export interface ApiEntry {
  /** With its owners: `Client.options.timeout`. */
  name: string;
  isCallable: boolean;
  /** Overloads, and a class and a namespace of one name, are forms of one entry. */
  forms: DeclaredForm[];
  members: Map<string, ApiEntry>;
}

export interface DeclaredForm {
  /** The declaration as it is written, without the members that have entries of their own. */
  signature: string;
  comment?: string;
}

type SourceSpan = [start: number, end: number];

interface Walk {
  source: string;
  /** The names under which the file exports what it declares. */
  exported: Map<string, string>;
}

const CALLABLE = /Function|Method|CallSignature|ConstructSignature/;
const NOT_CODE = new Set(["leadingComments", "trailingComments", "innerComments", "loc", "extra"]);

/** A module such as `node:fs/promises`, whose exports people write as `fs.promises.readFile`. */
const PLAIN_MODULE = /^(?:node:)?([a-z_]\w*(?:\/\w+)*)$/i;

export function entriesOf(source: string): ApiEntry {
  const { program, comments } = parsed(source);
  const top = newEntry("");
  const about = (comments ?? []).filter((each) => isDocComment(each) && isAboutFile(each.value));
  const first = program.body[0]?.leadingComments?.filter(isDocComment) ?? [];
  // A comment at the top that no declaration takes is about the file too.
  const unclaimed = program.body[0]?.type === "ImportDeclaration" ? first : first.slice(0, -1);
  for (const { value } of new Set([...unclaimed, ...about.filter((each) => !hasOwner(each, program.body))]))
    top.forms.push({ signature: "", comment: value });
  addMembers(program, top, { source, exported: exportedNames(program.body) });
  return top;
}

function parsed(source: string): ReturnType<typeof parse> {
  try {
    return parse(source, {
      sourceType: "module",
      errorRecovery: true,
      plugins: [["typescript", { dts: true }], "decoratorAutoAccessors"],
    });
  } catch (error) {
    throw new UnreadableFile(`It is not valid TypeScript (${messageOf(error)}).`);
  }
}

/** The comment of `declare module "fs"` may have a `@module` tag too. */
function hasOwner(comment: object, statements: Node[]): boolean {
  return statements.some(
    (each) => each.type === "TSModuleDeclaration" && each.leadingComments?.at(-1) === comment,
  );
}

function newEntry(name: string): ApiEntry {
  return { name, isCallable: false, forms: [], members: new Map() };
}

/** `export { _enum as enum }`. A name of one or two letters is a bundler's, and the declared one says more. */
function exportedNames(statements: Node[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const statement of statements) {
    if (statement.type !== "ExportNamedDeclaration" || statement.source) continue;
    for (const specifier of statement.specifiers) {
      if (specifier.type !== "ExportSpecifier") continue;
      const [local, name] = [specifier.local.name, keyText(specifier.exported) ?? ""];
      if (name === local || (!names.has(local) && name.length > 2 && name !== "default"))
        names.set(local, name);
    }
  }
  return names;
}

/** Adds the declarations in `node`, at any depth. Gives the places of those that its signature need not repeat. */
function addMembers(node: Node, owner: ApiEntry, walk: Walk): SourceSpan[] {
  return childrenOf(node).flatMap((child) => {
    const declared = unwrapped(child);
    const name = nameOf(declared);
    if (name === undefined) return addMembers(child, owner, walk);
    const last = child.leadingComments?.findLast(isDocComment);
    const isOwn = last && (declared.type === "TSModuleDeclaration" || !isAboutFile(last.value));
    const comment = isOwn ? last.value : undefined;
    const span: SourceSpan = [child.leadingComments?.[0]?.start ?? child.start ?? 0, child.end ?? 0];
    if (isPrivate(declared) || (comment && isWithheld(comment))) return [span];
    const entry = name === "" ? owner : memberOf(owner, name, walk);
    const inner = addMembers(declared, entry, walk);
    entry.isCallable ||= name !== "" && CALLABLE.test(declared.type);
    if (name !== "" || comment)
      entry.forms.push({ signature: signatureOf(declared, inner, walk.source), comment });
    return comment || (name === "" ? inner.length > 0 : isDocumented(entry)) ? [span] : [];
  });
}

export function isDocumented({ forms, members }: ApiEntry): boolean {
  return forms.some(({ comment }) => comment) || [...members.values()].some(isDocumented);
}

function memberOf(owner: ApiEntry, declared: string, { exported }: Walk): ApiEntry {
  // Bundlers tell two declarations of one name apart with `$1`.
  const name = ((owner.name === "" && exported.get(declared)) || declared).replace(/(?<=\w)\$\d+$/, "");
  const qualified = owner.name === "" || name.startsWith("[") ? owner.name + name : `${owner.name}.${name}`;
  const entry = owner.members.get(name) ?? newEntry(qualified);
  owner.members.set(name, entry);
  return entry;
}

function childrenOf(node: Node): Node[] {
  return Object.entries(node)
    .flatMap(([key, value]) => (NOT_CODE.has(key) ? [] : value))
    .filter((value): value is Node => typeof value?.type === "string")
    .sort((a, b) => (a.start ?? 0) - (b.start ?? 0));
}

function unwrapped(node: Node): Node {
  const isExport = node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration";
  return (isExport && node.declaration) || node;
}

/** `undefined` if the node declares nothing, and "" if it adds to its owner, as a call signature or `global` does. */
function nameOf(node: Node): string | undefined {
  switch (node.type) {
    case "TSDeclareFunction":
    case "FunctionDeclaration":
    case "ClassDeclaration":
      return node.id?.name ?? "default";
    case "TSInterfaceDeclaration":
    case "TSTypeAliasDeclaration":
    case "TSEnumDeclaration":
    case "TSEnumMember":
      return keyText(node.id);
    case "VariableDeclaration":
      return keyText(node.declarations[0]?.id);
    case "TSModuleDeclaration":
      if (node.id.type !== "StringLiteral") return node.kind === "global" ? "" : keyText(node.id);
      return PLAIN_MODULE.exec(node.id.value)?.[1]?.replaceAll("/", ".") ?? "";
    case "TSPropertySignature":
    case "TSMethodSignature":
    case "TSDeclareMethod":
    case "ClassMethod":
    case "ClassProperty":
    case "ClassAccessorProperty":
    case "ClassPrivateProperty":
      return node.type !== "ClassPrivateProperty" && node.computed
        ? `[${keyText(node.key)}]`
        : keyText(node.key);
    case "TSCallSignatureDeclaration":
    case "TSConstructSignatureDeclaration":
    case "TSIndexSignature":
      return "";
    case "ExportSpecifier":
    case "ExportNamespaceSpecifier":
      return node.leadingComments?.some(isDocComment) ? keyText(node.exported) : undefined;
    case "ExportNamedDeclaration":
      return node.leadingComments?.some(isDocComment) ? keyText(node.specifiers[0]?.exported) : undefined;
    default:
      return undefined;
  }
}

function keyText(key: Node | undefined): string | undefined {
  if (key?.type === "Identifier") return key.name;
  if (key?.type === "PrivateName") return `#${key.id.name}`;
  if (key?.type === "MemberExpression") return `${keyText(key.object)}.${keyText(key.property)}`;
  return key?.type === "StringLiteral" || key?.type === "NumericLiteral" ? String(key.value) : undefined;
}

function isPrivate(node: Node): boolean {
  return (
    node.type === "ClassPrivateProperty" || ("accessibility" in node && node.accessibility === "private")
  );
}

/** One mark stands for all that is left out between two parts that are kept. */
function signatureOf(node: Node, leftOut: SourceSpan[], source: string): string {
  const [start, end] = [node.start ?? 0, node.end ?? 0];
  const edges = [start, ...leftOut.flat(), end];
  const kept = edges.flatMap((from, at) => (at % 2 === 0 ? source.slice(from, edges[at + 1]) : []));
  const indent = /[ \t]*/y;
  indent.lastIndex = source.lastIndexOf("\n", start) + 1;
  return kept
    .filter((part, at) => at === 0 || at === kept.length - 1 || /[^\s,;]/.test(part))
    .join("…")
    .replaceAll(`\n${indent.exec(source)?.[0]}`, "\n")
    .replace(/^(?:export |declare )+|[;,]$/g, "")
    .replace(/\n\s*\n/g, "\n")
    .replace(/\{\s*…[\s,;]*\}/g, "{ … }");
}
