import { ANIMALS } from '../art/avatar-ids';
import { at } from '../core/lists';
import type { Child } from '../learning/progress';
import { groupKey } from './names';

type Pictured = Pick<Child, 'avatar' | 'group'>;

const usersOf = (avatar: string, children: readonly Pictured[]) => children.filter((one) => one.avatar === avatar);

const inGroup = (group: string, children: readonly Pictured[]) =>
  children.filter((one) => groupKey(one.group) === groupKey(group));

export const isPictureFree = ({ avatar, group }: Pictured, others: readonly Pictured[]): boolean =>
  inGroup(group, usersOf(avatar, others)).length === 0;

/** The animal least used in her group, and of those the least used on the device, since groups share its screen. */
export function animalFor(group: string, others: readonly Pictured[]): string {
  const mates = inGroup(group, others);
  const uses = ANIMALS.map((avatar) => usersOf(avatar, mates).length * others.length + usersOf(avatar, others).length);
  return at(ANIMALS, uses.indexOf(Math.min(...uses)));
}

/** Those who have the picture of an earlier child in their group. */
export const sharingPictures = <T extends Pictured>(children: readonly T[]): T[] =>
  children.filter((child, place) => !isPictureFree(child, children.slice(0, place)));

/** New pictures, by id, that leave no two in a group with one, as far as there are animals. The earlier child keeps hers. */
export function newPictures(children: readonly Child[]): Map<string, string> {
  const taken: Pictured[] = [...children];
  const given = new Map<string, string>();
  for (const { id, group } of sharingPictures(children)) {
    const pictured = { group, avatar: animalFor(group, taken) };
    if (isPictureFree(pictured, taken)) given.set(id, pictured.avatar);
    taken.push(pictured);
  }
  return given;
}
