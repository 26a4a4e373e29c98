import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { terrainAt } from '@/lib/atlas/chunks';
import { distance, within, type Hex } from '@/lib/hex/hex';
import { COMMAND } from '@/server/testing/server-process';
import { campaignFile, shelve } from '../campaigns';
import { atMost, figure, scaled, type Section } from '../report';
import { KINDS } from '../rig';
import { usualTimeOf } from '../timing';

const COUNTRY = ['plains', 'hills', 'medium-forest', 'swamp'];

/** Each route is as long as takes its party ten days or a little more. */
const TRIPS = [
  { ruleset: 'journey', hexes: 11, roles: ['navigator', 'forager', 'forager', 'scout', 'gatherer'] },
  { ruleset: 'expedition', hexes: 10, roles: ['navigator', 'forager', 'sentinel', 'cartographer', 'quartermaster'] },
];

export const forecast: Section = async function* (rig) {
  for (const { ruleset, hexes, roles } of TRIPS) {
    const file = join(rig.sites.folder(), 'trip.json');
    const party = roles.map((role) => ({ role, bonus: 5, wis: 2 }));
    const route = Array.from({ length: hexes }, (_, place) => ({ terrain: COUNTRY[place % COUNTRY.length] }));
    writeFileSync(file, JSON.stringify({ ruleset, runs: 2_000, food: 60, water: 60, party, route }));
    let days = 0;
    const time = await usualTimeOf(() => {
      const report = execFileSync(process.execPath, [COMMAND, 'forecast', file, '--json'], { encoding: 'utf8' });
      days = JSON.parse(report).days.mean;
    }, 3);
    yield atMost(`A forecast of 2,000 trips of ${figure(days)} days, ${ruleset} rules`, time / 1000, 0.4, 's');
  }

  const { url } = await rig.hexmarch(KINDS.at(-1)!);
  const { account, id } = (await shelve(url, await campaignFile(rig, 10_000, 20)))[0]!;
  const { party, chunks } = (await account.join({ as: 'gm', campaign: id })).view.gm!;
  const dryLand = (hex: Hex) => ![null, 'water'].includes(terrainAt(chunks, hex));
  async function timeTo(hexes: number, about: string) {
    const destination = within(party.hex, hexes).find((hex) => distance(party.hex, hex) === hexes && dryLand(hex));
    return usualTimeOf(() => account.api('POST', `/api/campaigns/${id}/forecast/${about}?as=gm`, { destination }), 3);
  }
  yield scaled('Forecasting routes at the table, 6 hexes away', await timeTo(6, 'routes'), await timeTo(60, 'routes'));
  yield scaled('Suggesting roles at the table, 6 hexes away', await timeTo(6, 'roles'), await timeTo(60, 'roles'));
};
