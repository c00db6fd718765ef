/** The syntax of Apache's configuration files. */

export interface Directive {
  /** In lower case. */
  name: string;
  /** Without their quotes. */
  args: string[];
  text: string;
  line: number;
  /** Set for a section, such as `<Files>`. */
  children?: Directive[];
}

const WORD = /"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'|((?:\\ |\S)+)/g;

export function parseDirectives(file: string): Directive[] {
  const top: Directive[] = [];
  const open = [top];
  let line = 1;
  // A backslash at the end of a line joins the next one to it.
  for (const written of file.split(/(?<!\\)\n/)) {
    const text = written.replaceAll("\\\n", "").trim();
    const section = /^<(.*)>$/.exec(text)?.[1];
    const [name, ...args] = [...(section ?? text).matchAll(WORD)].map(([, a, b, c]) => a ?? b ?? c ?? "");
    if (name?.startsWith("/")) open.splice(Math.max(1, open.length - 1));
    else if (name && !name.startsWith("#")) {
      const children = section === undefined ? undefined : [];
      open.at(-1)?.push({ name: name.toLowerCase(), args, text, line, children });
      if (children) open.push(children);
    }
    line += written.split("\n").length;
  }
  return top;
}

/** The directives that count when a page is read. We cannot know the server's modules, so those for any of them do. */
export function forReading(directives: Directive[]): Directive[] {
  return directives.flatMap((directive) => {
    const { name, args, children = [] } = directive;
    if (/^if(?:module|version|define|file|directive|section)$/.test(name)) return forReading(children);
    if (!/^limit(?:except)?$/.test(name)) return directive;
    return args.includes("GET") === (name === "limit") ? forReading(children) : [];
  });
}

export function named(directives: Directive[], pattern: RegExp): Directive[] {
  return directives.filter(({ name }) => pattern.test(name));
}
