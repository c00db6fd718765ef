/** Where the insides of an element end that have no markup worth parsing. Each gives -1 if that is in doubt. */

const RAW_ENDS: Record<string, RegExp> = { script: /<\/script[\s/>]/gi, style: /<\/style[\s/>]/gi };
const SHAPES =
  /(?:\s*<\/?(?:path|g|circle|rect|line|polyline|polygon|ellipse|use|defs)(?:[\s/][^<>]*)?>){1,200}(?=\s*<\/svg>)/y;

export function endOfRawText(name: string, source: string, start: number): number {
  const end = RAW_ENDS[name];
  if (!end) return -1;
  end.lastIndex = start;
  return end.exec(source)?.index ?? -1;
}

/** A drawing that has only shapes, and so no words. */
export function endOfShapes(source: string, start: number): number {
  SHAPES.lastIndex = start;
  return SHAPES.test(source) ? SHAPES.lastIndex : -1;
}
