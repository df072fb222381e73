/** Whatever tells a player of failure, or counts their turns, time or points. */
export const JUDGING =
  /\b(slip\w*|miss\w*|wrong|fail\w*|lost|lose|not a pair|try again|good try|next time|give up|given up|out of turns|too few|par|lucky|scores?|turns|turn \d+|time|seconds?|pick \d+)\b|\d:\d\d/i;
