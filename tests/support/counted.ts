/** Wraps a back end, and notes each record that is read whole or written, with its length. */
export function counted(backend) {
  const [reads, writes] = [[], []];
  const note = (list, key, text) => text !== undefined && list.push([key[0], text.length]);
  const { get, list, commit } = backend;
  backend.get = async (key) => {
    const entry = await get.call(backend, key);
    return (note(reads, key, entry?.text), entry);
  };
  backend.list = async (...range) => {
    const entries = await list.apply(backend, range);
    return (entries.forEach(({ key, text }) => note(reads, key, text)), entries);
  };
  backend.commit = (checks, written) => {
    for (const { key, content } of written) note(writes, key, content?.text);
    return commit.call(backend, checks, written);
  };
  const of = (list) => (kind) => list.filter(([name]) => name === kind).length;
  return { reads: of(reads), writes: of(writes) };
}
