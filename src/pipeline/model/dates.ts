/**
 * Dates as pages and feeds write them. They stay text, in the author's own time zone, so that the machine's zone
 * never matters. The date libraries are not used: those that read free text take 07.03.2020 for July, and need
 * most of a second to start in each thread.
 */
import { fold } from "../../core/words/terms.ts";

/** Each month in English, German, French, Spanish, Portuguese, Italian, Dutch and Russian. Any start of one names it. */
const MONTHS = [
  "january januar jänner janvier enero janeiro gennaio januari января январь",
  "february février febrero fevereiro febbraio februari февраля февраль",
  "march märz mrz mars marzo março maart mrt марта",
  "april avril abril aprile апреля апрель",
  "mayo maio maggio mei мая май",
  "june juin junio junho giugno июня июнь",
  "july juillet julio julho luglio июля июль",
  "augustus août agosto августа",
  "september septembre septiembre setembro settembre сентября сентябрь",
  "october oktober octobre octubre outubro ottobre октября октябрь",
  "november novembre noviembre novembro ноября ноябрь",
  "december dezember décembre diciembre dezembro dicembre декабря декабрь",
].map((names) => ` ${fold(names)}`);

const YEAR = "(?<year>(?:19|20)\\d\\d)";
const DAY = "(?<day>\\d\\d?)";
const ORDINAL = "(?:st|nd|rd|th|er|[.º°])?";
const NAME = "(?<name>\\p{L}{3,10})\\.?";
const FORMS = [
  `${YEAR} ?[-/.年년] ?(?<month>\\d\\d?) ?[-/.月월] ?${DAY}[日일]?`,
  `${DAY}${ORDINAL}[ -](?:de |of )?${NAME},?[ -](?:de )?${YEAR}`,
  `(?<!\\p{L})${NAME} ${DAY}${ORDINAL},? ${YEAR}`,
  `${DAY}\\. ?(?<month>\\d\\d?)\\. ?${YEAR}`,
  // RSS allows a year of two digits. Only the time after it shows that it is a year.
  `${DAY} ${NAME} (?<year>\\d\\d)(?= \\d\\d:)`,
].map((form) => new RegExp(`(?<![\\d.])${form}(?!\\d)`, "u"));

/** A time of the twelve-hour clock is not read, whole or in part. */
const TIME =
  /^[T ](?<hour>[01]\d|2[0-3]):(?<minute>[0-5]\d)(?::(?<second>[0-5]\d)(?:\.\d+)?)?(?![:.\d]* ?[ap]\.?m)(?: ?(?:GMT|UTC)?(?<hours>[+-](?:0\d|1[0-4])):?(?<minutes>[0-5]\d)?| ?(?<zone>Z|GMT|UTC?|[ECMP][SD]T)\b)?/i;

/** The named zones of RFC 822, which RSS uses, in hours behind UTC. */
const ZONES: Record<string, number> = { EDT: 4, EST: 5, CDT: 5, CST: 6, MDT: 6, MST: 7, PDT: 7, PST: 8 };

const DAY_MS = 86_400_000;
const MAX_DATE_CHARS = 200;

/** The first date in a text as ISO 8601, with its time and offset if it has them. */
export function parseDate(written: string | undefined): string | undefined {
  if (!written) return undefined;
  const text = written.slice(0, MAX_DATE_CHARS).replace(/\s+/g, " ");
  for (const form of FORMS) {
    const match = form.exec(text);
    const { year, month, name, day } = match?.groups ?? {};
    const number = name ? MONTHS.findIndex((names) => names.includes(` ${fold(name)}`)) + 1 : Number(month);
    const date = match && dayFrom(fullYear(Number(year)), number, Number(day));
    if (date) return date + timeOf(text.slice(match.index + match[0].length));
  }
  return undefined;
}

/** The day in a path such as `2024/05/19/tide/` or `posts/2024-05-19-tide.html`. */
export function dayInPath(file: string): string | undefined {
  const [, year, month, day] = /(?:^|\/)((?:19|20)\d\d)[-/](\d\d?)[-/](\d\d?)[-_/.]/.exec(file) ?? [];
  return dayFrom(Number(year), Number(month), Number(day));
}

export function dayOf(date: string): string {
  return date.slice(0, 10);
}

/** Milliseconds to order dates by. A date without an offset counts as UTC. */
export function instantOf(date: string): number {
  return Date.parse(date.length === 19 ? `${date}Z` : date);
}

/**
 * Many generators write a post's timestamp in UTC, and show the day in the author's time zone. This gives the first
 * of `days` that is within a day of the timestamp, or the timestamp itself if it is on that day or none is near.
 */
export function onAuthorsDay(stamp: string, days: (string | undefined)[]): string {
  const own = dayOf(stamp);
  const day = days.find((each) => each && Math.abs(instantOf(each) - instantOf(own)) <= DAY_MS);
  return day && day !== own ? day : stamp;
}

/** A year of two digits, as RFC 2822 reads it. */
function fullYear(year: number): number {
  return year >= 100 ? year : year + (year < 50 ? 2000 : 1900);
}

/** Generators write the first day of 1970, or of the year 1, for a page that has no date. */
function dayFrom(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists && date.getTime() !== 0 ? dayOf(date.toISOString()) : undefined;
}

function timeOf(rest: string): string {
  const time = TIME.exec(rest)?.groups;
  if (!time) return "";
  const { hour, minute, second = "00", hours, minutes = "00", zone } = time;
  const behind = ZONES[zone?.toUpperCase() ?? ""];
  const offset = hours ? `${hours}:${minutes}` : behind ? `-0${behind}:00` : zone ? "Z" : "";
  return `T${hour}:${minute}:${second}${offset}`;
}
