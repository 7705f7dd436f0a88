/** Runs the jobs for one name one after another. */
export class Turns {
  private readonly last = new Map<string, Promise<unknown>>();

  take<Result>(name: string, job: () => Promise<Result>): Promise<Result> {
    const result = (this.last.get(name) ?? Promise.resolve()).then(job);
    const over: Promise<unknown> = result
      .catch(() => {})
      .then(() => this.last.get(name) === over && this.last.delete(name));
    this.last.set(name, over);
    return result;
  }

  async idle(): Promise<void> {
    await Promise.all(this.last.values());
  }
}

/** Runs a job for each name once that name has been left alone for a while, one job at a time. */
export class WhenQuiet {
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private running: Promise<void> = Promise.resolve();

  constructor(
    private readonly quietMs: number,
    /** It must not throw. */
    private readonly job: (name: string) => Promise<void>,
  ) {}

  touch(name: string): void {
    clearTimeout(this.timers.get(name));
    this.timers.set(name, setTimeout(() => this.run(name), this.quietMs).unref());
  }

  flush(): Promise<void> {
    for (const name of [...this.timers.keys()]) this.run(name);
    return this.running;
  }

  private run(name: string): void {
    clearTimeout(this.timers.get(name));
    this.timers.delete(name);
    this.running = this.running.then(() => this.job(name));
  }
}
