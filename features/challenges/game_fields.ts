/** What a challenge adds to a stored game. */
export interface ChallengeFields {
  /** The id of the challenge that was made of it, or in which it is an entry. */
  challenge?: string;
  /** Set if it is played in answer to a challenge. */
  entry?: true;
}
