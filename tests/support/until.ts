/** Waits until something holds, for 15 seconds at most. */
export async function until(holds) {
  for (let tries = 0; !await holds(); tries++) {
    if (tries === 300) throw new Error(`Never came true: ${holds}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}
