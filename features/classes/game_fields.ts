/** A game's position among its pupil's rounds. */
export interface Round {
  assignment: string;
  pupil: string;
  /** Which of how many rounds it is, from 1. */
  number: number;
  rounds: number;
  /** The pairs in the rounds before it, and in all. */
  before: number;
  total: number;
  /** Whether it was dealt before the class had started. */
  waits: boolean;
  /** Set in a live assignment, whose boards follow a stream so that they learn of its end. */
  live?: boolean;
  /** Its cards that several of the assignment's pairs have, as `readingOf` names them. */
  shared?: string[];
  /** Set if the assignment was closed before it was finished. */
  closed?: true;
}

/** What a class adds to a stored game. */
export interface ClassFields {
  round?: Round;
  /** The id of the assignment whose mix-ups a pupil practises in it. */
  practiceOf?: string;
}
