/** Runs a program to its end and returns what it printed, or throws with its complaint. */
export async function run(command: string[], options: Deno.CommandOptions = {}): Promise<string> {
  const [program, ...args] = command;
  const { success, stdout, stderr } = await new Deno.Command(program, { ...options, args })
    .output();
  if (!success) throw new Error(`${command.join(" ")}: ${new TextDecoder().decode(stderr)}`);
  return new TextDecoder().decode(stdout).trim();
}
