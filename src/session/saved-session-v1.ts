import * as v from 'valibot';

const version1 = v.looseObject({
  plan: v.looseObject({ players: v.array(v.unknown()), parts: v.unknown() }),
  part: v.unknown(),
  luck: v.unknown(),
  quiz: v.nullable(v.looseObject({ brief: v.unknown(), taps: v.array(v.unknown()) })),
});

/** The same session in today's fields, which are checked afterwards. */
export function fromVersion1(value: unknown): unknown {
  const { plan, part, luck, quiz, ...same } = v.parse(version1, value);
  return {
    ...same,
    plan: { ...plan, segments: plan.parts },
    revision: 0,
    realDie: false,
    standIns: plan.players.map(() => null),
    segment: part,
    botRng: luck,
    pastQuizzes: [],
    quiz: quiz && {
      ...quiz,
      settings: quiz.brief,
      // The adult's mark was a tap that turned it on and off.
      taps: quiz.taps.filter((tap) => tap !== 'helped'),
      isHelped: quiz.taps.filter((tap) => tap === 'helped').length % 2 === 1,
    },
  };
}
