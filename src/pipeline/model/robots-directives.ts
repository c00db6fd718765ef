export interface RobotsDirectives {
  noindex?: true;
  nofollow?: true;
}

/** In `max-image-preview: none`, the first word is not a robot's name and the second is not a directive. */
const DIRECTIVE_WITH_VALUE = /(?:max-[\w-]+|unavailable_after)\s*:\s*[^\s,;]*/g;

/**
 * What a robots meta tag or an `X-Robots-Tag` header asks of all robots, and of `agent`. In "googlebot: noindex,
 * nofollow" both directives are for that robot alone.
 */
export function robotsDirectivesOf(value: string, agent = "*"): RobotsDirectives {
  const directives: RobotsDirectives = {};
  const words = value.toLowerCase().replace(DIRECTIVE_WITH_VALUE, "");
  let isForUs = true;
  for (const [, word, colon] of words.matchAll(/([a-z*][\w*-]*)\s*(:)?/g)) {
    if (colon) isForUs = word === agent || word === "*";
    if (colon || !isForUs) continue;
    if (word === "noindex" || word === "none") directives.noindex = true;
    if (word === "nofollow" || word === "none") directives.nofollow = true;
  }
  return directives;
}
