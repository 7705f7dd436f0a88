export interface Changes<Key, Row> {
  put: Row[];
  removed: Key[];
}

/** Rows by key, in the order they arrived. Edits never touch the array it was made from. */
export class Table<Key, Row> {
  private current: Row[];
  private readonly touched = new Map<Key, Row | undefined>();

  constructor(
    private readonly original: Row[],
    private readonly keyOf: (row: Row) => Key,
  ) {
    this.current = original;
  }

  get rows(): Row[] {
    return this.current;
  }

  get changed(): boolean {
    return this.touched.size > 0;
  }

  get(key: Key | undefined): Row | undefined {
    return this.current.findLast((row) => this.keyOf(row) === key);
  }

  where(test: (row: Row) => unknown): Row[] {
    return this.current.filter(test);
  }

  put(row: Row): Row {
    const key = this.keyOf(row);
    const index = this.current.findLastIndex((other) => this.keyOf(other) === key);
    if (this.current === this.original) this.current = [...this.original];
    this.current[index < 0 ? this.current.length : index] = row;
    this.touched.set(key, row);
    return row;
  }

  remove(...keys: Key[]): void {
    const gone = new Set(keys);
    this.current = this.current.filter((row) => !gone.has(this.keyOf(row)));
    for (const key of keys) this.touched.set(key, undefined);
  }

  changes(): Changes<Key, Row> {
    const entries = [...this.touched];
    return {
      put: entries.flatMap(([, row]) => row ?? []),
      removed: entries.filter(([, row]) => row === undefined).map(([key]) => key),
    };
  }
}
