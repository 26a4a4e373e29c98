import { describe, expect, it } from 'vitest';
import { outcomeOf } from './outcome';

const wolves = {
  kind: 'creatures',
  occasion: 'entering',
  band: 'easy',
  foes: [{}],
  xp: 200,
  hazard: null,
  choice: null,
};
const rockfall = { ...wolves, kind: 'hazard', foes: [], xp: 0, hazard: { hours: 2 } };

describe('the ending that one tap sends', () => {
  it.each([
    ['creatures are fought, for XP', wolves, {}, ['fought', 0, true, false]],
    ['going round costs an hour and earns nothing', { ...wolves, choice: 'avoid' }, {}, ['avoided', 1, false, false]],
    ['a hazard takes its usual hours', rockfall, {}, ['passed', 2, false, false]],
    ['going round a hazard costs only the hour', rockfall, { ending: 'avoided' }, ['avoided', 1, false, false]],
    ['a fight clears a lair', { ...wolves, occasion: 'exploring' }, {}, ['fought', 0, true, true]],
    ['flight leaves it', { ...wolves, occasion: 'exploring' }, { ending: 'fled' }, ['fled', 0, false, false]],
    ['the GM’s word stands', wolves, { ending: 'avoided', hours: 0, awardXp: true }, ['avoided', 0, true, false]],
  ])('%s', (_, encounter, said, [ending, hours, awardXp, cleared]) => {
    expect(outcomeOf(encounter, said)).toEqual({ ending, hours, awardXp, cleared });
  });
});
