import { everyDeckOf } from "@/features/decks/deck_index.ts";
import { withoutOthersDeck } from "@/features/games/personal_data.ts";
import { jsonMember, type PersonalData } from "@/store/personal_data.ts";
import { profileOf, PROFILES } from "./profiles.ts";
import { DEVICES, eraseKey, FIRST_DEVICE_OUT, removeLinks, REPLACED_KEYS } from "./sign_in.ts";

/** A player's profile, and their ways to sign in. */
export const accountData: PersonalData = {
  async *export(store, player) {
    const [profile, decks] = [await profileOf(store, player), await everyDeckOf(store, player)];
    const bests = profile.bests.map((best) => withoutOthersDeck(best, decks));
    yield jsonMember("profile", { ...profile, bests });
  },
  async erase(store, player) {
    await eraseKey(store, player);
    await store.clear(REPLACED_KEYS, [player]);
    await store.remove(FIRST_DEVICE_OUT, [player]);
    await removeLinks(store, player);
    await store.remove(PROFILES, [player]);
    await store.clear(DEVICES, [player]);
  },
};
