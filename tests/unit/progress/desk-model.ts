import { expect } from 'vitest';
import { range } from '../../../src/core/lists';
import { levelsOf } from '../../../src/learning/estimates';
import { applyCode, codeOf } from '../../../src/progress/apply-code';
import { backupText } from '../../../src/progress/backup';
import { changeChildren, eraseChildren, inherited } from '../../../src/progress/class-edits';
import { profilesIn } from '../../../src/progress/members';
import { planMerge } from '../../../src/progress/merge';
import { findMatches } from '../../../src/progress/matches';
import { mergeClass, previewMerge } from '../../../src/progress/merge-preview';
import { addChildren, newcomers } from '../../../src/progress/newcomers';
import { readCode } from '../../../src/progress/progress-code';
import { createProgress } from '../../../src/progress/store';
import { attempt, browser, bulkStore, opened, TERM_START, visit } from './support';

const TRACKED = ['nextLesson', 'pinnedLevel'];
/** So small that merged sessions soon go to the archive. */
const ROOM = 6000;

/**
 * A real store beside a model that knows no clock. The model is what the tablet has heard of: answers, erasures, and
 * settings, each of which replaces those that its tablet had heard of.
 */
export class Tablet {
  date = TERM_START;
  answers = new Set();
  erased = new Set();
  settings = new Set();
  met = new Set();
  #browser = browser(Infinity, bulkStore());
  #made = 0;

  constructor(name) {
    this.name = name;
    this.store = this.#open();
  }

  #open() {
    const storage = { ...this.#browser.tab(), room: ROOM };
    return createProgress(
      storage,
      () => this.date * 1000,
      () => `${this.name}${this.#made++}`,
    );
  }

  /** The settings of a field that nothing here has replaced. */
  #standing(id, field) {
    const all = [...this.settings].filter((one) => one.id === id && one.field === field);
    return all.filter((one) => !all.some(({ replaces }) => replaces.includes(one)));
  }

  #noteSettings(child, changes) {
    for (const field of TRACKED.filter((one) => one in changes && changes[one] !== child[one]))
      this.settings.add({ id: child.id, field, value: changes[field], replaces: this.#standing(child.id, field) });
  }

  add(names, group) {
    const list = names.map((name) => ({ name, group }));
    const fresh = newcomers(this.store, list).filter(({ known }) => !known);
    addChildren(this.store, fresh, 5);
    const present = this.store.members().filter(({ deleted }) => !deleted);
    expect(present.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
  }

  change(child, changes) {
    this.#noteSettings(child, changes);
    changeChildren(this.store, [child.id], changes);
    const changed = this.store.members().find(({ id }) => id === child.id);
    const expected = { ...changes, group: (changes.group ?? child.group).toLowerCase() };
    expect({ ...changed, group: changed.group.toLowerCase() }).toMatchObject(expected);
  }

  async erase(child) {
    child.ids.forEach((id) => this.erased.add(id));
    await eraseChildren(this.store, [child]);
  }

  /** She plays her set lesson, in a page that has not opened the archive. */
  play({ id, nextLesson }, outcome) {
    const [estimates, store] = [this.store.estimates(id), (this.store = this.#open())];
    expect(store.estimates(id)).toEqual(estimates);
    const session = store.newId();
    for (const index of range(0, 3)) {
      store.addAttempt(attempt(id, index, { session, at: this.date, outcome }));
      this.answers.add(`${id} ${session} ${index}`);
    }
    store.saveVisit(visit(id, { session, at: this.date, lesson: nextLesson }));
    for (const setting of this.#standing(id, 'nextLesson')) if (setting.value === nextLesson) this.met.add(setting);
    expect(this.#open().estimates(id)['count-on'].seen).toBe(estimates['count-on'].seen + 4);
  }

  typeCode(child, from, theirs, isUndone) {
    const her = () => [this.store.estimates(child.id), this.store.completedLessons(child.id)];
    const [before, pin] = [her(), theirs.pinnedLevel === null ? {} : { pinnedLevel: theirs.pinnedLevel }];
    const levels = levelsOf(from.store.estimates(theirs.id));
    this.#noteSettings(child, pin);
    const undo = applyCode(this.store, child.id, readCode(codeOf(from.store, theirs), []));
    expect(levelsOf(this.store.estimates(child.id))).toEqual(levels);
    if (!isUndone) return;
    this.#noteSettings({ ...child, ...pin }, { pinnedLevel: child.pinnedLevel });
    undo();
    expect(her()).toEqual(before);
  }

  /** Returns whether the backup brought anything. */
  async merge(from) {
    const { store } = this;
    const backups = [opened(backupText(from.store))];
    const changes = planMerge(store, backups);
    const matches = findMatches(store, backups, changes).filter(({ isSure }) => isSure);
    const [preview, before] = [previewMerge(store, changes, matches), store.children()];
    for (const heard of ['answers', 'erased', 'settings', 'met']) from[heard].forEach((one) => this[heard].add(one));
    for (const { kept, others } of matches) this.#noteSettings(kept, inherited(kept, others));
    expect(await mergeClass(store, changes, matches)).toBe(0);

    const named = [...preview.deleted, ...preview.archived, ...preview.erased].map(({ id }) => id);
    for (const { id, avatar } of before) {
      const foretold = preview.pictures.find(({ child }) => child.id === id)?.avatar ?? avatar;
      const now = store.children().find(({ ids }) => ids.includes(id));
      expect(now?.avatar).toBe(named.includes(id) ? undefined : foretold);
    }
    return changes.size > 0;
  }

  /** Opens the desk, and holds all that it shows to the model. */
  async check() {
    const { store } = this;
    await store.archive.tidy();
    const shown = store.members().flatMap(({ id }) => store.history(id).attempts);
    expect(shown.map(({ child, session, index }) => `${child} ${session} ${index}`).sort()).toEqual(
      [...this.answers].filter((answer) => !this.erased.has(answer.split(' ')[0])).sort(),
    );

    const signIns = store.children().map(({ group, avatar }) => `${group.toLowerCase()} ${avatar}`);
    expect(new Set(signIns).size).toBe(signIns.length);
    const groups = new Set(store.members().map(({ group }) => group));
    expect(groups.has('Owls') && groups.has('owls')).toBe(false);

    for (const [id, fields] of profilesIn(store.records))
      for (const field of TRACKED) {
        const allowed = this.#standing(id, field).map((setting) => (this.met.has(setting) ? null : setting.value));
        expect(allowed.length > 0 ? allowed : [null]).toContain(fields[field]);
      }
  }
}
