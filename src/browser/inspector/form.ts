import type { PropertySchema, ToolDescriptor } from "../../core/tools/descriptor.ts";
import { type Child, h } from "../element.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

type Schema = ToolDescriptor["inputSchema"];

/** One field for each property of a schema. Nothing is validated here: a wrong input shows the tool's own error. */
export function fieldsOf({ properties, required }: Schema, values: Record<string, string>): HTMLElement[] {
  return Object.entries(properties).map(([name, schema]) => {
    const control = controlOf(schema);
    const isRequired = required?.includes(name) ?? false;
    control.name = name;
    control.required = isRequired;
    if (control instanceof HTMLSelectElement) choose(control, values[name] ?? "");
    else control.value = values[name] ?? "";
    return field(
      control,
      schema.description,
      h("code", {}, name),
      h("span", {}, rangeOf(schema, isRequired)),
    );
  });
}

export function field(control: Control, hint: string, ...label: Child[]): HTMLElement {
  control.id = `field-${control.name}`;
  control.setAttribute("aria-describedby", `hint-${control.name}`);
  return h(
    "div",
    { class: control.required || control instanceof HTMLTextAreaElement ? "field wide" : "field" },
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

/** Selects a value. One that the list lacks, as in an old bookmark, is added, so that the tool gets to refuse it. */
export function choose(select: HTMLSelectElement, value: string): void {
  if (![...select.options].some((option) => option.value === value))
    select.append(h("option", { value }, `${value} (not on this site)`));
  select.value = value;
}

/** A tool's input from the text in its fields. Text that is no number stays text. */
export function inputOf({ properties }: Schema, values: Record<string, string>): object {
  const parse = (text: string, type: string | undefined): unknown => {
    if (type === "array") return text.split(/\r?\n/).filter((line) => line.trim());
    return type === "integer" && /^\s*-?\d+\s*$/.test(text) ? Number(text) : text;
  };
  return Object.fromEntries(
    Object.entries(values).map(([name, text]) => [name, parse(text, properties[name]?.type)]),
  );
}

function controlOf(schema: PropertySchema): Control {
  if (schema.enum) {
    const options = schema.enum.map((value) => h("option", { value }, value));
    return h("select", {}, h("option", { value: "" }, "(default)"), options);
  }
  const plain = { autocomplete: "off", spellcheck: "false" };
  if (schema.type === "string") return h("input", { type: "text", ...plain });
  // A field of the type "number" would drop what is not one, and the tool would never see it.
  if (schema.type === "integer")
    return h("input", { type: "text", inputmode: "numeric", placeholder: schema.default, ...plain });
  return h("textarea", { rows: 1, placeholder: "One on each line", ...plain });
}

function rangeOf({ minimum, maximum }: PropertySchema, isRequired: boolean): string {
  if (isRequired) return "required";
  return maximum === undefined ? "" : `${minimum}–${maximum.toLocaleString("en")}`;
}
