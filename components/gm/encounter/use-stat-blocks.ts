import { useEffect, useState } from 'react';
import { useTable } from '@/lib/client/store';
import type { WordedBlock } from '@/lib/content/bestiary/wording';
import type { Foe } from '@/lib/content/parts';
import type { Edition } from '@/lib/terms/characters';

/** By the name that the encounter gives each creature. */
export type StatBlocks = ReadonlyMap<string, WordedBlock>;

async function load(names: string[], edition: Edition): Promise<StatBlocks> {
  const [{ loadStatBlock }, { wordBlock }] = await Promise.all([
    import('@/lib/content/bestiary/stat-block'),
    import('@/lib/content/bestiary/wording'),
  ]);
  const blocks = new Map<string, WordedBlock>();
  for (const name of names) {
    const block = await loadStatBlock(name, edition);
    if (block) blocks.set(name, wordBlock(block));
  }
  return blocks;
}

/** Fetches the bestiary when creatures first come up. Until it arrives, the card has the encounter's own figures. */
export function useStatBlocks(foes: readonly Foe[]): StatBlocks {
  const edition = useTable(({ rules }) => rules.edition);
  const names = foes.map(({ name }) => name).join('\n');
  const [blocks, setBlocks] = useState<StatBlocks>(new Map());
  useEffect(() => {
    let wanted = true;
    if (names) load(names.split('\n'), edition).then((loaded) => wanted && setBlocks(loaded), reportError);
    return () => {
      wanted = false;
    };
  }, [names, edition]);
  return blocks;
}
