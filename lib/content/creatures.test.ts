import { expect, it } from 'vitest';
import { CREATURE_IDS, foeOf } from '@/lib/content/creatures';
import { CREATURE_ENTRIES } from '@/lib/content/encounters/all';

it('gives a creature the name and figures of the edition', () => {
  const shared = { challenge: '1/4', xp: 50, ac: 15, stealth: 6, passivePerception: 9, initiative: 2 };
  expect(foeOf('goblin', '2014', 1)).toEqual({ ...shared, name: 'goblin', count: 1, hp: 7 });
  expect(foeOf('goblin', '2024', 3)).toEqual({ ...shared, name: 'goblin warriors', count: 3, hp: 10 });
});

it.each([
  ['dire-wolf', '2014', 'dire wolves'],
  ['harpy', '2014', 'harpies'],
  ['swarm-of-ravens', '2014', 'swarms of ravens'],
  ['gynosphinx', '2024', 'sphinxes of lore'],
  ['giant-elk', '2024', 'giant elk'],
])('names several of %s in %s as %s', (id, edition, name) => {
  expect(foeOf(id, edition, 2).name).toBe(name);
});

it('holds only creatures that can be met', () => {
  const met = new Set(CREATURE_ENTRIES.flatMap((entry) => [entry.creature, entry.leader]));
  expect(CREATURE_IDS.filter((id) => !met.has(id))).toEqual([]);
});
