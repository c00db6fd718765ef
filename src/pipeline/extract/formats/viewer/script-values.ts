/** Reads a viewer's settings from a page's scripts. No code is run: only values that are written out are known. */
import { type AnyNode, parse } from "acorn";
import { type Data, dataOf, isData, member, textOf } from "./data.ts";
import type { Script } from "./types.ts";
import { parseJsonExactly, WrittenNumber } from "./written-number.ts";

/** The viewers' own code is large, and holds none of the site's settings. */
const LIBRARY =
  /(?:standalone[\w.-]*|swagger-ui(?:-es)?(?:-bundle)?|docsify|prism[\w-]*)(?:\.min)?\.js(?:$|\?)/;

export interface ScriptValues {
  /** The variables of all scopes, and the properties of `window`, by name. */
  variables: Map<string, unknown>;
  /** Each call, also by `new`, with a name such as `Redoc.init`. An argument that is not written out is `undefined`. */
  calls: { name: string; args: unknown[] }[];
}

export async function readScriptValues(scripts: Script[]): Promise<ScriptValues> {
  const nodes: AnyNode[][] = [];
  for (const script of scripts) if (!LIBRARY.test(script.src)) nodes.push(nodesOf(await script.code()));
  const variables = new Map<string, unknown>([["location", { origin: "" }]]);
  const calls: ScriptValues["calls"] = [];
  for (const node of nodes.flat()) {
    if (node.type === "VariableDeclarator") assign(node.id, evaluate(node.init, variables), variables);
    if (node.type === "AssignmentExpression" && node.operator !== "+=")
      assign(node.left, evaluate(node.right, variables), variables);
  }
  // Viewers are often started in a callback, which runs when all the variables have their values.
  for (const node of nodes.flat()) {
    if (node.type !== "CallExpression" && node.type !== "NewExpression") continue;
    calls.push({ name: nameOf(node.callee), args: node.arguments.map((each) => evaluate(each, variables)) });
  }
  return { variables, calls };
}

/** Every node of a script, in source order. What is not JavaScript, such as a template, has none. */
function nodesOf(source: string): AnyNode[] {
  const nodes: AnyNode[] = [];
  const visit = (value: unknown): void => {
    if (typeof value !== "object" || value === null) return;
    if ("type" in value) nodes.push(value as AnyNode);
    Object.values(value).forEach(visit);
  };
  try {
    visit(
      parse(source, {
        ecmaVersion: "latest",
        allowImportExportEverywhere: true,
        allowAwaitOutsideFunction: true,
      }),
    );
  } catch {
    return [];
  }
  return nodes;
}

/** `a.b.c` for a chain of names, without a leading `window.`. */
function nameOf(node: AnyNode): string {
  if (node.type === "Identifier") return node.name;
  if (node.type === "Literal") return textOf(node.value);
  if (node.type !== "MemberExpression") return "";
  return `${nameOf(node.object)}.${nameOf(node.property)}`.replace(/^(?:window|globalThis|self)\./, "");
}

function assign(target: AnyNode, value: unknown, variables: Map<string, unknown>): void {
  const [first = "", ...keys] = nameOf(target).split(".");
  const last = keys.pop();
  if (value === undefined || !first) return;
  const owner = keys.reduce(member, variables.get(first));
  if (last === undefined) variables.set(first, value);
  else if (isData(owner)) owner[last] = value;
}

function evaluate(node: AnyNode | null | undefined, variables: Map<string, unknown>): unknown {
  const of = (inner: AnyNode | null | undefined): unknown => evaluate(inner, variables);
  switch (node?.type) {
    case "Literal":
      // A long id would lose its last digits.
      return /^\d{16,}$/.test(node.raw ?? "") ? WrittenNumber.of(node.raw ?? "") : node.value;
    case "Identifier":
    case "MemberExpression": {
      const [first = "", ...keys] = nameOf(node).split(".");
      return keys.reduce(member, variables.get(first));
    }
    case "ArrayExpression":
      return node.elements.map(of);
    case "ObjectExpression":
      return Object.fromEntries(
        node.properties.flatMap((property) =>
          property.type === "Property"
            ? [[nameOf(property.key), of(property.value)]]
            : Object.entries(dataOf(of(property.argument))),
        ),
      ) satisfies Data;
    case "TemplateLiteral":
      return joined(
        node.quasis.flatMap(({ value, tail }, at) => [value.cooked, tail ? "" : of(node.expressions[at])]),
      );
    case "BinaryExpression":
      return node.operator === "+" ? joined([of(node.left), of(node.right)]) : undefined;
    case "LogicalExpression":
      return of(node.left) ?? of(node.right);
    case "UnaryExpression": {
      // Minifiers write `true` as `!0`.
      const value = of(node.argument);
      if (value instanceof WrittenNumber && node.operator === "-") return WrittenNumber.of(`-${value}`);
      if (typeof value !== "number") return undefined;
      return node.operator === "!" ? !value : node.operator === "-" ? -value : undefined;
    }
    case "CallExpression": {
      const name = nameOf(node.callee);
      if (name === "Object.assign") return Object.assign({}, ...node.arguments.map(of).map(dataOf));
      return name === "JSON.parse" ? parseJson(textOf(of(node.arguments[0]))) : undefined;
    }
    default:
      return undefined;
  }
}

function joined(parts: unknown[]): string | undefined {
  return parts.every((part) => typeof part === "string") ? parts.join("") : undefined;
}

/** `JSON.parse`, giving `undefined` for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return parseJsonExactly(text);
  } catch {
    return undefined;
  }
}
