import type { PropertySchema, ToolDescriptor } from "../../core/tools/descriptor.ts";
import { type Child, h } from "../element.ts";

type Schema = ToolDescriptor["inputSchema"];

/** One field for each property of a schema. Nothing is validated here: a wrong input shows the tool's own error. */
export function fieldsOf({ properties, required }: Schema, values: Record<string, string>): HTMLElement[] {
  return Object.entries(properties).map(([name, schema]) => {
    const control = controlOf(schema);
    const isRequired = required?.includes(name) ?? false;
    control.name = name;
    control.required = isRequired;
    control.value = values[name] ?? "";
    return field(
      control,
      schema.description,
      h("code", {}, name),
      h("span", {}, rangeOf(schema, isRequired)),
    );
  });
}

export function field(
  control: HTMLInputElement | HTMLSelectElement,
  hint: string,
  ...label: Child[]
): HTMLElement {
  control.id = `field-${control.name}`;
  control.setAttribute("aria-describedby", `hint-${control.name}`);
  return h(
    "div",
    { class: control.required ? "field wide" : "field" },
    h("label", { for: control.id }, label),
    control,
    h("small", { id: `hint-${control.name}` }, hint),
  );
}

/** The fields that were filled in. */
export function valuesOf(form: HTMLFormElement): Record<string, string> {
  return Object.fromEntries(
    [...new FormData(form)].flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
}

/** A tool's input from the text in its fields. */
export function inputOf({ properties }: Schema, values: Record<string, string>): object {
  return Object.fromEntries(
    Object.entries(properties).map(([name, { type }]) => {
      const text = values[name];
      return [name, text && type === "integer" ? Number(text) : text];
    }),
  );
}

function controlOf(schema: PropertySchema): HTMLInputElement | HTMLSelectElement {
  if (schema.enum) {
    const options = schema.enum.map((value) => h("option", { value }, value));
    return h("select", {}, h("option", { value: "" }, "(default)"), options);
  }
  if (schema.type === "string") return h("input", { type: "text", autocomplete: "off", spellcheck: "false" });
  return h("input", {
    type: "number",
    min: schema.minimum,
    max: schema.maximum,
    placeholder: schema.default,
  });
}

function rangeOf({ minimum, maximum }: PropertySchema, isRequired: boolean): string {
  if (isRequired) return "required";
  return maximum === undefined ? "" : `${minimum}–${maximum.toLocaleString("en")}`;
}
