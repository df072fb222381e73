/** The most bytes in an archive, and the most bytes and entries that it may unpack to. */
export const ARCHIVE_LIMITS = {
  bytes: 100 * 1024 * 1024,
  unpacked: 300 * 1024 * 1024,
  entries: 10_000,
};

/** The most that is read of one file: bytes of markup or JSON, then cells, characters and pairs. */
export const CONTENT_LIMITS = {
  markup: 64 * 1024 * 1024,
  json: 8 * 1024 * 1024,
  cells: 500_000,
  characters: 5_000_000,
  pairs: 20_000,
};
