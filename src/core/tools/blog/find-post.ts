import { Failure } from "../../failure.ts";
import {
  looseName,
  type PostIds,
  type PostRecord,
  type PostTitles,
  postIdFile,
  postIdShardOf,
  postTitleFile,
  postTitleShardsOf,
} from "../../format/posts.ts";
import { type PageRecord, pageShardFile } from "../../format/records.ts";
import { nearest } from "../../nearest.ts";
import { decodePath, pageKey, withoutQuery } from "../../paths.ts";
import type { ToolContext } from "../context.ts";
import { type FoundPage, findPage } from "../find-page.ts";
import { quote } from "../input.ts";
import { isPost, layoutOf } from "./post.ts";

/** The page that an `id` input names: a post by its abbrlink, or any page by its URL. */
export async function findById(id: string, context: ToolContext): Promise<FoundPage | undefined> {
  const spellings = id.includes("/") ? [] : [id.trim(), decodePath(id.trim())];
  for (const abbrlink of new Set(spellings.map((each) => each.normalize("NFC")))) {
    const ids = await context.snapshot.json<PostIds>(
      postIdFile(postIdShardOf(abbrlink, layoutOf(context).idShards)),
    );
    const path = ids.find(([each]) => each === abbrlink)?.[1];
    if (path !== undefined) return findPage(path, context);
  }
  return findPage(id, context);
}

/** The post with just this title, as a failure offers it. */
export async function findByWholeTitle(title: string, context: ToolContext): Promise<FoundPage | undefined> {
  const [post] = await findByTitle(title, 1, context);
  return post && looseName(post.title) === looseName(title) ? findPage(post.path, context) : undefined;
}

/** The posts whose titles hold a keyword: as the whole title, else as a phrase, else word by word. */
export async function findByTitle(
  keyword: string,
  limit: number,
  context: ToolContext,
): Promise<PostRecord[]> {
  const wanted = looseName(keyword);
  if (!wanted) return [];
  const titles = (await titlesLike(keyword, context)).map((entry) => ({ entry, name: looseName(entry[0]) }));
  const tests: ((name: string) => boolean)[] = [
    (name) => name === wanted,
    (name) => ` ${name} `.includes(` ${wanted} `),
    (name) => name.includes(wanted),
    (name) => wanted.split(" ").every((word) => name.includes(word)),
  ];
  const matches = tests.flatMap((test) => titles.filter(({ name }) => test(name)).map(({ entry }) => entry));
  return postsOf([...new Set(matches)].slice(0, limit), context);
}

/** The failure for an `id` that names no post. It offers the nearest titles, the first with its abbrlink. */
export async function noSuchPost(id: string, context: ToolContext): Promise<Failure> {
  const name = pageKey(withoutQuery(id)).split("/").at(-1) || id;
  const titles = nearest(name, await titlesLike(name, context), ([title]) => title, 3);
  // Each abbrlink costs a request, and the tools take the other titles as they stand.
  const [best] = await postsOf(titles.slice(0, 1), context);
  const offers = titles.map(([title], rank) =>
    best && rank === 0 ? `${quote(title)} (${best.post.abbrlink})` : quote(title),
  );
  return new Failure("notFound", "noPost", { id: quote(id), nearest: offers.join(", ") || "-" });
}

/** The titles with a word that starts as the text's longest does, among others. On a small blog, all titles. */
function titlesLike(text: string, context: ToolContext): Promise<PostTitles> {
  const [shard = 0] = postTitleShardsOf(text, layoutOf(context).titleShards);
  return context.snapshot.json<PostTitles>(postTitleFile(shard));
}

async function postsOf(titles: PostTitles, { snapshot }: ToolContext): Promise<PostRecord[]> {
  const found = await Promise.all(
    titles.map(async ([title, shard]) => {
      const pages = await snapshot.json<PageRecord[]>(pageShardFile(shard));
      return pages.filter(isPost).filter((page) => page.title === title);
    }),
  );
  return [...new Set(found.flat())].slice(0, titles.length);
}
