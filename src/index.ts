export type { Site, ToolDescriptor, ToolResult } from "./core/tools/descriptor.ts";
export type { QuestionsReport } from "./node/check/questions.ts";
export type { CheckReport } from "./node/check/report.ts";
export type { ErrorReport, ServeReport } from "./node/command-reports.ts";
export type { MirrorReport } from "./node/mirror/model/report.ts";
export { openSite } from "./node/open-site.ts";
export type { BuildOptions, BuildReport, CleanReport, Options, PageExplanation } from "./pipeline/entry.ts";
export { build, clean } from "./pipeline/entry.ts";
