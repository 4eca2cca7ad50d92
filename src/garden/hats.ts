/** Each hat, and the number of finished games that earns it. Who won them does not matter. */
const GAMES_FOR = {
  straw: 1,
  bunny: 2,
  pirate: 3,
  wizard: 5,
  propeller: 7,
  ushanka: 9,
  chef: 12,
  kokoshnik: 15,
  viking: 18,
  top: 22,
} as const;

export type Hat = keyof typeof GAMES_FOR;

export const HATS = Object.keys(GAMES_FOR) as Hat[];

export const hatsFor = (games: number): Hat[] => HATS.filter((hat) => GAMES_FOR[hat] <= games);
