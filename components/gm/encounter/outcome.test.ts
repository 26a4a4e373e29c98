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
    ['nothing is fought or earned unless the GM says so', wolves, {}, ['passed', 0, false, false]],
    ['a fight earns XP', wolves, { ending: 'fought' }, ['fought', 0, true, false]],
    ['an ambush is a fight that is not yet won', { ...wolves, choice: 'ambush' }, {}, ['fought', 0, false, false]],
    ['an approach settles nothing', { ...wolves, choice: 'approach' }, {}, ['passed', 0, false, false]],
    ['a lair stays unless the GM says so', { ...wolves, occasion: 'exploring' }, {}, ['passed', 0, false, false]],
    ['going round costs an hour and earns nothing', { ...wolves, choice: 'avoid' }, {}, ['avoided', 1, false, false]],
    ['a hazard takes its usual hours', rockfall, {}, ['passed', 2, false, false]],
    ['going round a hazard costs only the hour', rockfall, { ending: 'avoided' }, ['avoided', 1, false, false]],
    ['a fight clears a lair', { ...wolves, occasion: 'exploring' }, { ending: 'fought' }, ['fought', 0, true, true]],
    ['flight leaves it', { ...wolves, occasion: 'exploring' }, { ending: 'fled' }, ['fled', 0, false, false]],
    ['the GM’s word stands', wolves, { ending: 'avoided', hours: 0, awardXp: true }, ['avoided', 0, true, false]],
  ])('%s', (_, encounter, said, [ending, hours, awardXp, cleared]) => {
    expect(outcomeOf(encounter, said)).toEqual({ ending, hours, awardXp, cleared, leaves: [] });
  });
});
