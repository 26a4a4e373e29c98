import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND } from '@/server/testing/server-process';
import { atMost, figure, type Section } from '../report';
import { usualTimeOf } from '../timing';

const COUNTRY = ['plains', 'hills', 'medium-forest', 'swamp'];

/** Each route is as long as takes its party ten days or a little more. */
const TRIPS = [
  { ruleset: 'journey', hexes: 24, roles: ['navigator', 'forager', 'forager', 'scout', 'gatherer'] },
  { ruleset: 'expedition', hexes: 24, roles: ['navigator', 'forager', 'sentinel', 'cartographer', 'quartermaster'] },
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
    yield atMost(`A forecast of 2,000 trips of ${figure(days)} days, ${ruleset} rules`, time / 1000, 1, 's');
  }
};
