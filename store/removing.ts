import type { Kind } from "./kind.ts";
import type { Store } from "./store.ts";

/** Removes a record, if it is there. */
export function remove<T>(store: Store, kind: Kind<T>, ids: readonly string[]): Promise<void> {
  return store.change(async (draft) => {
    if (await draft.read(kind, ids) !== undefined) draft.remove(kind, ids);
  });
}
