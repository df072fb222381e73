/** Why a spreadsheet, document or package cannot be used. */
export interface FileRefusal {
  refused:
    | "archive-too-large"
    | "too-many-entries"
    | "too-much-text"
    | "damaged-file"
    | "unknown-archive"
    | "locked-file"
    | "old-office"
    | "presentation"
    | "apple-file"
    | "other-h5p"
    | "newer-anki"
    | "newer-archive";
}

/** Thrown to abort the reading of a file with a refusal. */
export class Refused extends Error {
  constructor(readonly refused: FileRefusal["refused"]) {
    super(refused);
  }
}

/** Returns a counter that throws the refusal once its total passes `most`. */
export function allowance(most: number, cause: FileRefusal["refused"]): (spent: number) => void {
  return (spent) => {
    most -= spent;
    if (most < 0) throw new Refused(cause);
  };
}
