import { hexesPainted, terrainCode } from '@/lib/atlas/chunks';
import { listOf } from '@/lib/ruleset/parts';
import type { Ruleset } from '@/lib/ruleset/schema/ruleset';
import { isStaple } from '@/lib/terms/supplies';
import type { TerrainId } from '@/lib/terms/terrain';
import { assignRole } from './duties/roles';
import type { Heir } from './records/party';
import { changeStock, stockOf } from './survival/stock';
import { markHex, type Trek } from './trek';

// When a rule is taken away, the GM says what takes its place. That is carried out with the new rules, at dawn.

function repaint(trek: Trek, from: string, to: string): void {
  const { palette } = trek.map;
  const hexes = hexesPainted(trek.chunks, palette.indexOf(from) + 1);
  const terrain = terrainCode(trek.ruleset.terrains[to]!.like ?? (to as TerrainId));
  for (const hex of hexes) {
    markHex(trek, 'terrain', hex, terrain);
    markHex(trek, 'own', hex, palette.indexOf(to) + 1);
  }
}

const HAND_ON: Record<Heir['kind'], (trek: Trek, heir: Heir, old: Ruleset) => void> = {
  terrain(trek, { from, to }) {
    if (to && trek.ruleset.terrains[to]) repaint(trek, from, to);
  },
  role(trek, { from, to }) {
    const role = to === null ? undefined : trek.ruleset.roles[to];
    const travellers = Object.values(trek.travellers).sort((a, b) => a.order - b.order);
    const room = (role?.most ?? Infinity) - travellers.filter((each) => each.role === to).length;
    const holders = travellers.filter((each) => each.role === from);
    if (role) for (const holder of holders.slice(0, Math.max(0, room))) assignRole(trek, holder, to);
  },
  pace({ party, ruleset }, { from, to }) {
    if (party.pace === from && to && ruleset.speed.paces?.[to]) party.pace = to;
  },
  supply(trek, { from, to }, old) {
    const stock = stockOf(trek, from);
    delete trek.party.stores.own[from];
    if (to === 'purse') changeStock(trek, to, stock * (old.supplies?.[from]?.price ?? 0));
    else if (to && (isStaple(to) || trek.ruleset.supplies?.[to]?.unit)) changeStock(trek, to, stock);
  },
};

/** `trek` has its new rules already, and `old` are those that it had. */
export function handOn(trek: Trek, old: Ruleset): void {
  const { ruleset, party } = trek;
  for (const heir of party.heirs ?? []) if (!listOf(ruleset, heir.kind)[heir.from]) HAND_ON[heir.kind](trek, heir, old);
  delete party.heirs;
  for (const [id, { like }] of Object.entries(ruleset.terrains))
    if (like && like !== old.terrains[id]?.like) repaint(trek, id, id);
}
