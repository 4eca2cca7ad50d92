import { at } from '../../core/lists';
import type { Level, Skill } from '../../learning/skills';

/** The Common Core standard nearest to each skill's prompts, at levels 1 to 6. */
const CODES: Readonly<Record<Skill, readonly string[]>> = {
  pips: ['K.CC.B.4', 'K.CC.B.5', 'K.CC.B.5', 'K.CC.B.5', 'K.CC.B.5', 'K.CC.B.5'],
  sort: ['K.MD.B.3', 'K.MD.B.3', 'K.MD.B.3', 'K.MD.B.3', 'K.MD.B.3', 'K.MD.B.3'],
  count: ['K.CC.B.4', 'K.CC.B.5', 'K.CC.B.5', 'K.CC.B.5', 'K.CC.B.5', 'K.CC.B.5'],
  'count-on': ['K.CC.B.4', 'K.CC.A.2', 'K.CC.A.2', '1.OA.C.5', '1.OA.C.5', '1.NBT.C.4'],
  add: ['K.CC.B.5', 'K.OA.A.1', 'K.OA.A.2', '1.OA.C.6', '1.OA.B.3', '1.NBT.C.4'],
  subtract: ['K.OA.A.1', 'K.OA.A.1', 'K.OA.A.2', '1.OA.C.5', '1.OA.D.8', '1.OA.D.8'],
  compare: ['K.CC.C.6', 'K.CC.C.6', 'K.CC.C.7', 'K.CC.C.7', '1.NBT.B.3', '1.NBT.B.3'],
  bonds: ['K.OA.A.3', 'K.OA.A.3', 'K.OA.A.3', 'K.OA.A.4', '1.OA.B.4', '1.OA.B.4'],
  order: ['K.CC.A.2', 'K.CC.A.2', 'K.CC.A.2', 'K.CC.A.2', 'K.CC.A.1', '1.NBT.A.1'],
  equal: ['K.CC.C.6', 'K.CC.C.6', 'K.CC.C.6', '1.OA.D.8', '1.OA.D.7', '1.OA.D.7'],
  tens: ['K.NBT.A.1', 'K.NBT.A.1', 'K.NBT.A.1', 'K.NBT.A.1', '1.NBT.B.2', '1.NBT.C.4'],
  stories: ['K.OA.A.2', 'K.OA.A.2', 'K.OA.A.2', 'K.OA.A.2', '1.OA.A.1', '1.OA.A.1'],
  write: ['K.CC.A.3', 'K.CC.A.3', 'K.CC.A.3', 'K.CC.A.3', 'K.CC.A.3', 'K.CC.A.3'],
};

export const curriculumCode = (skill: Skill, level: Level): string => at(CODES[skill], level - 1);
