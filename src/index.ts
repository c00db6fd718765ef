export { build } from "./build/build.ts";
export { clean } from "./build/clean.ts";
export type { BuildOptions, Options } from "./build/options/types.ts";
export type { BuildReport, CleanReport } from "./build/report.ts";
export type { Site, ToolDescriptor, ToolResult } from "./core/tools/descriptor.ts";
export type { CheckReport } from "./node/check/report.ts";
export type { ErrorReport, ServeReport } from "./node/command-reports.ts";
export { openSite } from "./node/open-site.ts";
