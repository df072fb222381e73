import type { Job } from "@/store/jobs.ts";
import { eraseClass, eraseMember, keepClass, spreadName } from "./classes/class_jobs.ts";
import { eraseAssignment } from "./classes/erasing.ts";
import { moveToStage } from "./classes/teaching.ts";
import { erasePlayer } from "./personal_data.ts";

/** The work that may take longer than a request should, by the name under which it is stored. */
export const JOB_LIST = {
  "erase-player": { run: erasePlayer, erases: true },
  "erase-assignment": { run: eraseAssignment, erases: true },
  "erase-class": { run: eraseClass, erases: true },
  "erase-member": { run: eraseMember, erases: true },
  "rename-member": { run: spreadName, erases: true },
  "keep-class": { run: keepClass },
  "start-assignment": { run: (store, id) => moveToStage(store, id, "running") },
  "close-assignment": { run: (store, id) => moveToStage(store, id, "closed") },
} satisfies Record<string, Job>;

/** The name of one of them. */
export type JobName = keyof typeof JOB_LIST;
