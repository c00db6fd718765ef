import robotsParser from "robots-parser";

/** The package exports the function itself, though its types say that the function is a default export. */
export const parseRobots = robotsParser as unknown as typeof robotsParser.default;
