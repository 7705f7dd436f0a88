/** An action that loads its file only when it runs, so that no subcommand pays for another's start. */
export function lazy<Args extends unknown[]>(
  load: () => Promise<{ run(...args: Args): unknown }>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    await (await load()).run(...args);
  };
}
