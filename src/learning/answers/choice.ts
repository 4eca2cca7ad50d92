import type { Icon, Spot } from '../display';
import type { Message } from '../message';
import type { Key } from './answer-type';
import { oneTap } from './one-tap';

export interface Option {
  readonly value: number;
  readonly icons: readonly Icon[];
  readonly label: Message;
  readonly spot?: Spot;
}

export interface Options {
  readonly options: readonly Option[];
}

export const optionKey = ({ value, icons, label, spot }: Option): Key => ({ tap: value, icons, label, spot });

export const choiceAnswer = oneTap<Options>('picks', ({ options }) => options.map(optionKey));
