import { COLOURS } from '../../../core/seats';
import { at } from '../../../core/lists';
import type { Drawings } from '../../../render/atlas';
import { portraitFrameSvg } from '../../../render/portrait';
import type { Scoring } from '../tokens';
import type { ScoringLayout } from '../scoring-layout';
import { bottleDrawings } from './bottle';
import { framesOf, potionDrawings, scoredFaces, sharedDrawings } from './drawings';
import { GOWNS } from './gown-art';
import { SPOILER, SECRET_POT, shelfSignSvg, SUNBURST } from './props';

export function scoringDrawings({ table, cards, bottle }: ScoringLayout, scoring: Scoring): Drawings[] {
  const side = Math.min(table.width, table.height);
  return [
    ...sharedDrawings(cards.length, side * 0.5, side * 0.32),
    ...potionDrawings(side * 0.32, side * 0.55),
    bottleDrawings(bottle, scoring),
    [side * 0.24, { ...scoredFaces(scoring), spoiler: SPOILER }],
    [side * 0.3, { sunburst: SUNBURST }],
    [
      side * 0.2,
      {
        ...framesOf(COLOURS, (colour) => [`right:${colour}`, shelfSignSvg('right', colour)]),
        ...framesOf(COLOURS, (colour) => [`wrong:${colour}`, shelfSignSvg('wrong', colour)]),
        ...framesOf(cards, (_, seat) => [`frame:${seat}`, portraitFrameSvg(at(GOWNS, seat).dress)]),
        'secret-pot': SECRET_POT,
      },
    ],
  ];
}
