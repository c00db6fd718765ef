/** For each page group, its place in the results (0 comes first), or `undefined` if a filter leaves it out. */
export type GroupRanks = (number | undefined)[];
