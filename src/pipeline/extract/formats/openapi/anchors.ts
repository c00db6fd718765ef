/** The anchors that each viewer gives to the parts of a description. Tests hold them to the real viewers. */
import slugify from "slugify";
import type { Data } from "../viewer/data.ts";
import type { Operation } from "./operations.ts";

/** Each function gives the viewer's anchor first, and then any others that lead to the same place. */
export interface Anchors {
  operation(operation: Operation, tag: string | undefined): string[];
  tag(name: string): string[];
  /** For a heading in the description's introduction. */
  heading(text: string): string[];
  schema(name: string): string[];
  /** Whether the viewer lists all schemas, also those that no operation uses. */
  showsSchemas: boolean;
  /** Whether the viewer leaves out this operation, tag or schema. */
  hides?(fields: Data): boolean;
}

/** A slug as GitHub makes it. */
function plainSlug(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}

function pointerTo({ path, method }: Operation): string {
  return `/paths/${path.replaceAll("~", "~0").replaceAll("/", "~1")}/${method}`;
}

/** For a description that no page shows. */
export const NO_VIEWER: Anchors = {
  operation: ({ id, method, path }) => [
    id || `${method}${path.startsWith("/") ? "" : "/"}${path.replace(/[{}]/g, "")}`,
  ],
  tag: (name) => [`tag/${plainSlug(name)}`],
  heading: (text) => [plainSlug(text)],
  schema: (name) => [`schema/${name}`],
  showsSchemas: true,
};

export const SWAGGER_UI: Anchors = {
  ...NO_VIEWER,
  operation: ({ id, method, path, isWebhook }, tag = "default") => [
    `/${isWebhook ? "webhooks" : tag}/${id || method + path.replace(/\W/g, "_")}`,
  ],
  tag: (name) => [`/${name}`],
  schema: (name) => [`model-${name}`],
};

/** Redoc keeps the letters of a name only if `slugify` knows none of them. */
function redocSlug(name: string): string {
  return (
    slugify(name) ||
    name
      .toLowerCase()
      .replace(/[\s-]+/g, "-")
      .replace(/^-|-$/g, "")
  );
}

export const REDOC_2: Anchors = {
  operation(operation, tag) {
    const { id } = operation;
    const parent = tag === undefined ? "" : `tag/${redocSlug(tag)}`;
    return id
      ? [`${parent && `${parent}/`}operation/${id}`, `operation/${id}`]
      : [parent + pointerTo(operation)];
  },
  tag: (name) => [`tag/${redocSlug(name)}`],
  heading: (text) => [`section/${redocSlug(text)}`],
  schema: NO_VIEWER.schema,
  showsSchemas: false,
};

export const REDOC_3: Anchors = {
  ...REDOC_2,
  operation(operation, tag) {
    const { id, isWebhook } = operation;
    const group = tag === undefined ? (isWebhook ? "webhooks" : id && "other") : redocSlug(tag);
    return [`${group && `/${group}`}${id ? `/${id}` : pointerTo(operation)}`.toLowerCase()];
  },
  tag: (name) => [`/${redocSlug(name).toLowerCase()}`],
  heading: (text) => [`/section/${redocSlug(text).toLowerCase()}`],
};

/** Later releases of Scalar make one hyphen of a run of spaces, hyphens and underscores. */
export function scalarSlug(text: string, isEarly: boolean): string {
  return isEarly ? plainSlug(text) : plainSlug(text).replace(/[_-]+/g, "-").replace(/^-|-$/g, "");
}

export function scalarAnchors(isEarly: boolean): Anchors {
  const slug = (text: string): string => scalarSlug(text, isEarly);
  return {
    operation({ method, path, isWebhook }, tag) {
      const parent = tag === undefined ? "" : `tag/${slug(tag)}/`;
      const name = isEarly ? slug(path) : path.split(".").map(slug).join(".");
      return [parent + (isWebhook ? `webhook/${method.toUpperCase()}/${name}` : method.toUpperCase() + path)];
    },
    tag: (name) => [`tag/${slug(name)}`],
    heading: (text) => [`description/${slug(text)}`],
    schema: (name) => [
      isEarly ? `model/${slug(name)}` : `models/${name.replace(/[\s_-]+/g, "-").replaceAll(".", "")}`,
    ],
    showsSchemas: true,
    hides: (fields) => fields["x-internal"] === true || fields["x-scalar-ignore"] === true,
  };
}

/** The anchors for one of several descriptions in one viewer. */
export function within(anchors: Anchors, place: (anchor: string) => string[]): Anchors {
  return {
    ...anchors,
    operation: (operation, tag) => anchors.operation(operation, tag).flatMap(place),
    tag: (name) => anchors.tag(name).flatMap(place),
    heading: (text) => anchors.heading(text).flatMap(place),
    schema: (name) => anchors.schema(name).flatMap(place),
  };
}
