/** A tool as an agent is shown it. */
export interface ToolDescriptor {
  name: string;
  title: string;
  description: string;
  inputSchema: {
    type: "object";
    properties: Record<string, PropertySchema>;
    required?: string[];
    additionalProperties: false;
  };
  annotations: { readOnlyHint: true };
}

/** The JSON Schema of one input. */
export interface PropertySchema {
  type: "string" | "integer" | "array";
  description: string;
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  default?: number;
  enum?: string[];
  /** For an array. */
  items?: { type: "string"; maxLength: number };
  maxItems?: number;
}

/** What a tool returns: its data or its error, as plain JSON without `null`. */
export type ToolResult = Record<string, unknown>;

/** A built site's tools. */
export interface Site {
  tools: ToolDescriptor[];
  /** A tool's failure is a result like any other. The promise rejects only for an unknown tool or an abort. */
  call(name: string, input?: unknown, options?: { signal?: AbortSignal }): Promise<ToolResult>;
}
