export type { Site, ToolDescriptor, ToolResult } from "./core/tools/descriptor.ts";
export type { CheckReport } from "./node/check/report.ts";
export type { ErrorReport, ServeReport } from "./node/command-reports.ts";
export type { MirrorReport } from "./node/mirror/model/report.ts";
export { openSite } from "./node/open-site.ts";
export { build } from "./pipeline/build.ts";
export { clean } from "./pipeline/clean.ts";
export type { BuildReport, CleanReport } from "./pipeline/model/report.ts";
export type { BuildOptions, Options } from "./pipeline/options/types.ts";
