/** A page's explanation, as the command and the inspector show it. */
import { clip, counted } from "../../core/text.ts";
import {
  type ContentSource,
  type PageExplanation,
  RULES,
  type RuleEffect,
  type TitleSource,
} from "../model/explanation.ts";

const MAX_TEXT_CHARS = 100;
/** A rule that keeps the text may fire hundreds of times on a page. */
const MAX_REWRITES_SHOWN = 3;

const STATUS: Record<PageExplanation["status"], string> = {
  published: "is published.",
  unlisted: "can be read by its URL, but is not searched or listed.",
  "left-out": "is not published.",
};

const CONTENT: Record<ContentSource, string> = {
  option: "which the content option names",
  mark: "which a mark in the page names",
  markup: "which the page marks as its main content",
  guess: "which is named like content and holds most of the prose",
  body: "as nothing in the page singles the content out",
  drawn: "as it has no theme",
};

const TITLE: Record<TitleSource, string> = {
  content: "in the content",
  outside: "a heading that the page sets apart from its text",
  head: "the <title> element",
};

export function explanationText({
  file,
  status,
  why,
  content,
  title,
  effects = [],
  unfilled,
}: PageExplanation): string {
  const lines = [`${file} ${STATUS[status]} ${why}`];
  if (content && title) {
    const from = [title.element, TITLE[title.by]].filter(Boolean).join(", ");
    lines.push("", `Content  ${content.element}, ${CONTENT[content.by]}`);
    lines.push(`Title    ${title.text ? `${JSON.stringify(title.text)}, from ${from}` : "none"}`);
  }
  if (unfilled) {
    const places = `${counted(unfilled.panels, "empty panel")} and ${counted(unfilled.loadingMarks, "loading mark")}`;
    lines.push(`Missing  the text of ${places}, which a script brings`);
  }
  // Scripts and styles are no text that an owner would miss.
  const of = (action: RuleEffect["action"]): RuleEffect[] =>
    effects.filter((each) => each.action === action && each.rule !== "no-text");
  return [
    ...lines,
    ...byRule("Dropped", of("dropped"), Infinity),
    ...byRule("Rewritten", of("rewritten"), MAX_REWRITES_SHOWN),
  ].join("\n");
}

function byRule(heading: string, effects: RuleEffect[], most: number): string[] {
  const lines = [...new Set(effects.map(({ rule }) => rule))].flatMap((rule) => {
    const own = effects.filter((each) => each.rule === rule);
    const distinct = [
      ...new Set(own.map(({ element, text }) => `    ${element}  ${clip(text, MAX_TEXT_CHARS)}`)),
    ];
    const more = distinct.length > most ? [`    and ${distinct.length - most} more, which --json lists`] : [];
    return [`  ${rule}: ${RULES[rule]}`, ...distinct.slice(0, most), ...more];
  });
  return lines.length > 0 ? ["", heading, ...lines] : [];
}
