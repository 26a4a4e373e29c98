import { expect, it } from 'vitest';
import { KNOWLEDGE, read, terrainAt } from '@/lib/atlas/chunks';
import { recordsOf } from '@/lib/campaign/changes';
import { isVisited } from '@/lib/campaign/maps';
import { openTrips } from '@/lib/campaign/parties';
import { trekOf } from '@/lib/campaign/treks';
import { inFrame } from '@/lib/hex/layout';
import { driftOf } from '@/lib/travel/navigation/belief';
import { fleetOf } from '@/lib/travel/vessels/fleet';
import { createViewer } from '@/lib/views/viewer';
import { SECRET, worldBotFor } from './testing/world-bot';

/** What must hold of every party after any command; gives the things that do not. */
function faults(campaign) {
  const isOnAMap = ({ map, hex }) => map in campaign.maps && inFrame(campaign.maps[map].frame, hex);
  return Object.keys(campaign.parties).flatMap((id) => {
    const { party, map, chunks, travellers, ruleset } = trekOf(campaign, id);
    const { hex, miles } = party.position;
    const holds = {
      'holds only roles that the rules have': Object.values(travellers).every(
        ({ role }) => !role || ruleset.roles[role],
      ),
      'is on its map': terrainAt(chunks, hex) !== null,
      'knows its hex': !!driftOf(party) || read(chunks, 'known', hex) !== KNOWLEDGE.unknown,
      'is within its hex': miles >= 0 && miles <= map.hexMiles + 1e-9,
      'has no vessel beyond a map’s edge': fleetOf(party).every(
        ({ mooring }) => !(mooring?.map in campaign.maps) || isOnAMap(mooring),
      ),
      'has entrances that lead somewhere': Object.values(map.entrances ?? {}).every(({ to }) => isOnAMap(to)),
      'is offered trips on the map': openTrips(campaign).every(({ map, route }) =>
        route.every((hex) => isOnAMap({ map, hex })),
      ),
    };
    return Object.keys(holds).flatMap((name) => (holds[name] ? [] : `${id} ${name}`));
  });
}

/** Preparation of which no player may be sent a byte. */
function isUnseen(type, before, after) {
  if (['maps.add', 'maps.open', 'clock.set', 'entry.set', 'mover.set'].includes(type)) return true;
  const redrawn = Object.keys(before.maps).filter((id) => before.maps[id] !== after.maps[id]);
  return /^map\.(grow|describe)/.test(type) && redrawn.length > 0 && !redrawn.some((id) => isVisited(before, id));
}

/** Undo shows the party that took the step, which need not be the one that was shown. */
const withoutHistory = (campaign) =>
  Object.fromEntries(
    recordsOf(campaign).flatMap(({ key, value }) => (['history', 'spotlight'].includes(key) ? [] : [[key, value]])),
  );

it.each([1, 2, 4])('keeps a world whole, secret and undoable under random play (seed %i)', async (seed) => {
  const { table, act, chance } = worldBotFor(seed);
  const nobody = new Set();
  for (let turn = 0; turn < 500; turn++) {
    const before = table.campaign;
    const type = act();
    const after = table.campaign;
    if (!type) continue;
    const when = `after ${type} on turn ${turn}`;
    expect(faults(after), when).toEqual([]);
    for (const party of Object.keys(after.parties)) {
      if (isUnseen(type, before, after))
        expect(createViewer().table(after, nobody, party), when).toEqual(createViewer().table(before, nobody, party));
      const shown = JSON.stringify(table.viewer.table(after, nobody, party));
      expect(shown.includes(SECRET), when).toBe(false);
      if (turn % 10 === 0) expect(shown, when).toBe(JSON.stringify(createViewer().table(after, nobody, party)));
    }
    expect(table.gm.maps).toHaveLength(Object.keys(after.maps).length);
    if (after.history.undo?.sequence === before.history.undo?.sequence || !chance(0.2)) continue;
    await table.undo();
    expect(withoutHistory(table.campaign), `undoing ${type}`).toEqual(withoutHistory(before));
    await table.redo();
    expect(withoutHistory(table.campaign), `redoing ${type}`).toEqual(withoutHistory(after));
  }
});
