/** The database could not be read or written. */
export class StoreFailure extends Error {
  constructor(cause: unknown) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}

/** A record was written by a later release, and must be left as it is. */
export class NewerFormat extends Error {
  constructor(kind: string, format: number) {
    super(`a record in "${kind}" has format ${format}, from a newer version of Flipside`);
  }
}
