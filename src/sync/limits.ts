/** docs/hosting.md lists these. Sizes are in characters, but for `messageBytes`. */
export const LIMITS = {
  messageBytes: 4_000_000,
  recordsInPush: 200,
  key: 400,
  record: 200_000,
  /** Fifteen seconds of speech, in base 64. */
  recording: 900_000,
  /** What a table and a seat say to each other. */
  relayed: 100_000,
  name: 100,
  devicesByLink: 2000,
  /** Joins and connections a minute. A school of 3,000 tablets behind one address may all start at once, twice. */
  arrivalsFromAddress: 12_000,
  /** Requests in ten seconds, with one more counted for each `charactersInRequest` that they carry. */
  requestsFromDevice: 2000,
  charactersInRequest: 20_000,
} as const;
