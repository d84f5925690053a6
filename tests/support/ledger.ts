// The model for the session's property test: all that a device's player has been shown, and the
// checks that none of it has since been lost.
import assert from 'node:assert/strict';
import { dayGameOf } from '../../src/play/daily.ts';
import { branchesOf } from '../../src/play/merge.ts';
import { standingOf } from '../../src/play/result.ts';
import { isOver } from '../../src/play/statistics.ts';
import { createStore } from '../../src/session/store/store.ts';

const nothing = () => undefined;

/** What a new page would find on the device if its storage were working. It writes nothing. */
export function storeToRead({ database, notes }) {
  const readOnly = { get: (key) => notes.get(key), keys: () => [...notes.keys()], set: nothing };
  return createStore({
    database: { ...database, write: () => Promise.reject(new Error('Read only')) },
    notes: readOnly,
    tabNotes: readOnly,
    tellTabs: nothing,
    onTabMessage: nothing,
    onNoteChange: nothing,
    afterFrame: nothing,
    after: nothing,
  });
}

/** Each fact is a line of text that must stay true of the hole. */
function factsOf(hole) {
  return [
    ...branchesOf(hole).flatMap(({ firstFinish, status, moves }) => [
      firstFinish && `finished as ${firstFinish.moves} at ${firstFinish.at}`,
      status === 'finished' && moves.replaceAll('d', '').length === 35 && `cleared by ${moves}`,
    ]),
    hole.concession && 'conceded',
    hole.log !== '' && 'played',
    'index' in hole.purpose && `in round ${hole.purpose.id}`,
    ...hole.assists.map((assist) => `assisted by ${assist}`),
  ].filter(Boolean);
}

export class Ledger {
  /** By hole id. */
  entries = new Map();
  /** By day and game: the score that stands, and when it was set. */
  days = new Map();

  #enter(id, { facts, elapsed, pauses }) {
    const known = this.entries.get(id) ?? { facts: [], elapsed: 0, pauses: 0 };
    this.entries.set(id, {
      facts: new Set([...known.facts, ...facts]),
      elapsed: Math.max(known.elapsed, elapsed),
      pauses: Math.max(known.pauses, pauses),
    });
  }

  witness(hole) {
    this.#enter(hole.id, { ...hole, facts: factsOf(hole) });
  }

  copy() {
    return Object.assign(new Ledger(), {
      entries: new Map(this.entries),
      days: new Map(this.days),
    });
  }

  /** Two devices may each have set a day's score. Once they meet, the earlier is the day's. */
  takeIn(other) {
    for (const [id, entry] of other.entries) this.#enter(id, entry);
    for (const [day, theirs] of other.days)
      if (theirs.at < (this.days.get(day)?.at ?? Infinity)) this.days.set(day, theirs);
  }

  async check(device) {
    const store = storeToRead(device);
    const holes = await store.find({ by: 'all' });
    const listed = [
      ...(await store.find({ by: 'open' })),
      ...(await store.summaries()).filter(isOver),
    ].map(({ id }) => id);
    const rounds = (await store.rounds()).map(({ id }) => `in round ${id}`);

    for (const [id, { facts, elapsed, pauses }] of this.entries) {
      const hole = holes.find((stored) => stored.id === id);
      assert.ok(hole, `Hole ${id} has gone`);
      const stillTrue = factsOf(hole);
      for (const fact of facts) {
        assert.ok(stillTrue.includes(fact), `Hole ${id} is no longer ${fact}`);
        if (fact === 'played') assert.ok(listed.includes(id), `Hole ${id} is out of reach`);
        if (fact.startsWith('in round')) assert.ok(rounds.includes(fact), `Not listed: ${fact}`);
      }
      assert.ok(hole.elapsed >= elapsed, `The clock of hole ${id} ran backwards`);
      assert.ok(hole.pauses >= pauses, `Hole ${id} lost a pause`);
    }

    const attempts = new Map();
    for (const hole of holes.filter(({ purpose }) => purpose.kind === 'daily')) {
      const game = `${hole.purpose.day} ${dayGameOf(hole.purpose)}`;
      attempts.set(game, [...(attempts.get(game) ?? []), hole]);
    }
    for (const [day, ofDay] of attempts) {
      const standing = standingOf(ofDay);
      if (standing && !this.days.has(day))
        this.days.set(day, { score: standing.score, at: standing.ending.at });
    }
    for (const [day, { score }] of this.days)
      assert.equal(standingOf(attempts.get(day))?.score, score, `The score of ${day} changed`);
    for (const hole of holes) this.witness(hole);
  }
}
