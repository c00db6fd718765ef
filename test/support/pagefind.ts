import * as pagefind from "pagefind";
import { writeFiles } from "./site.ts";

/** Writes a site and gives it a Pagefind bundle. */
export async function withPagefind(files, options = {}) {
  const dir = writeFiles(files);
  const { index } = await pagefind.createIndex(options);
  await index.addDirectory({ path: dir });
  await index.writeFiles({ outputPath: `${dir}/pagefind` });
  await pagefind.close();
  return dir;
}
