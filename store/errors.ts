/** The database could not be read or written. */
export class StoreFailure extends Error {
  /** `record` is the name of the record that was wanted, if there was one. */
  constructor(cause: unknown, record?: string) {
    const message = cause instanceof Error ? cause.message : String(cause);
    super(record ? `${message} (${record})` : message, { cause });
  }
}

/** A record was written by a later release, and must be left as it is. */
export class NewerFormat extends Error {
  constructor(record: string, format: number) {
    super(`the record ${record} has format ${format}, from a newer version of Flipside`);
  }
}
