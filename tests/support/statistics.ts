/** Returns the least sample that a given share of the samples, in percent, do not exceed. */
export function percentile(samples: number[], percent: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * percent / 100) - 1];
}

/** Returns the middle sample. */
export function median(samples: number[]): number {
  return percentile(samples, 50);
}
