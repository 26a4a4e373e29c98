import { expect, it } from 'vitest';
import { generateAtlas } from '@/lib/atlas/generate/generate';
import { generateAside } from './generate';

it('makes the map that the GM saw in the preview, and lets other work run meanwhile', async () => {
  const order = {
    seed: 'aside',
    columns: 60,
    rows: 40,
    climate: 'cold',
    layout: { orientation: 'flat', offset: 'odd' },
  };
  let othersRan = false;
  setImmediate(() => (othersRan = true));
  const atlas = await generateAside(order);
  expect(othersRan).toBe(true);
  expect(atlas).toEqual(generateAtlas(order));
});
