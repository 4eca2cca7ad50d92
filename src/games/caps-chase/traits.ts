import { CAP_TRAITS } from '../caps/common-traits';
import type { GameTraits } from '../options';

export const traits: GameTraits = { ...CAP_TRAITS, order: 2 };
