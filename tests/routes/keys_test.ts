import { deepEqual, equal, match, notEqual, ok } from "node:assert/strict";
import { allStored, germanList, resultsOf, setWords } from "@/tests/support/classroom.ts";
import { siteTest, storeTest } from "@/tests/support/site.ts";

const newKey = async (visitor, fields) =>
  (await visitor.post("/me/keys", fields)).says("[data-key]");

storeTest(
  "a recovery key signs any device in, however it is typed, and is stored only as a hash",
  async (teacher, site) => {
    const set = await setWords(teacher, germanList(2));
    const key = await newKey(teacher);
    for (const typed of [key, ` ${key.toLowerCase().replaceAll("-", " ").replaceAll("0", "o")} `]) {
      const device = site.visitor();
      equal(await device.create("/me/sign-in", { key: typed }), "/me");
      equal((await resultsOf(device, set)).title, "Week 3");
    }
    ok(!(await allStored(site)).toUpperCase().includes(key.replaceAll("-", "")));
  },
);

siteTest(
  "a key is offered with the first deck or assignment, until there is one",
  async (teacher) => {
    const pages = [
      await teacher.create("/decks", { text: germanList(2) }),
      await teacher.create("/assignments", { deck: "food" }),
    ];
    const offered = () =>
      Promise.all(
        pages.map(async (path) => (await teacher.get(path)).one("[action=/me/keys]") !== null),
      );
    deepEqual(await offered(), [true, true]);
    await newKey(teacher);
    deepEqual(await offered(), [false, false]);
  },
);

siteTest(
  "a second press shows the same key, and a new key or a deletion ends the old",
  async (teacher, site) => {
    const press =
      (await teacher.get("/me/device")).one("[action=/me/keys] [name=press]").attrs.value;
    const first = await newKey(teacher, { press });
    equal(await newKey(teacher, { press }), first);
    const second = await newKey(teacher);
    notEqual(second, first);
    const refused = await site.visitor().post("/me/sign-in", { key: first });
    deepEqual([refused.status, refused.one("[name=key]").attrs.value], [422, first]);
    match(refused.alert, /not right, or has been replaced/);
    await teacher.create("/me/deletion");
    equal((await site.visitor().post("/me/sign-in", { key: second })).status, 422);
  },
);

siteTest("a replaced key stays dead when its page is reloaded", async (teacher, site) => {
  const press = (await teacher.get("/me/device")).one("[action=/me/keys] [name=press]").attrs.value;
  const [first, second] = [await newKey(teacher, { press }), await newKey(teacher)];
  equal((await teacher.post("/me/keys", { press })).status, 422);
  const signIn = async (key) => (await site.visitor().post("/me/sign-in", { key })).status;
  deepEqual([await signIn(first), await signIn(second)], [422, 303]);
});

siteTest("a device signs itself out, or all the others with the first", async (laptop, site) => {
  await laptop.create("/decks", { title: "Week 3", text: "dog,Hund\ncat,Katze" });
  const [key, link] = [await newKey(laptop), await laptop.create("/me/links")];
  const [phone, classroom, spare] = [site.visitor(), site.visitor(), site.visitor()];
  for (const device of [phone, classroom, spare]) await device.create("/me/sign-in", { key });
  const signedIn = () =>
    Array.fromAsync(
      [laptop, phone, classroom, spare],
      async (device) => (await device.get("/me")).text.includes("Week 3"),
    );
  const cookie = classroom.cookies.get("player");
  await classroom.create("/me/sign-out");
  classroom.cookies.set("player", cookie);
  deepEqual(await signedIn(), [true, true, false, true]);
  await phone.create("/me/devices/deletion");
  deepEqual(await signedIn(), [false, true, false, false]);
  equal((await spare.post(link)).status, 404);
  await laptop.deal();
  deepEqual(await signedIn(), [false, true, false, false]);
});
