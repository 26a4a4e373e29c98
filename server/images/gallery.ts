import { readFile } from 'node:fs/promises';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { knownHexes } from '@/lib/atlas/chunks';
import type { Campaign } from '@/lib/campaign/campaign';
import { wholeKeys } from '@/lib/campaign/outlined';
import { trekOf } from '@/lib/campaign/treks';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { chartedFrom } from '@/lib/travel/navigation/belief';
import { chartOf } from '@/lib/travel/navigation/chart';
import type { Trek } from '@/lib/travel/trek';
import { hashOf, newId } from '../ids';
import { release } from '../large-work';
import type { Store } from '../store/store';
import { cutKnown, type Charted } from './cut';
import { measure, shrunk, type Picture } from './upload';

/** The longest side, in pixels, of a whole image as each audience gets it. */
const SIDES = { gm: 6000, table: 2000 };
const MEGABYTE = 2 ** 20;
const NO_ROOM = `A campaign’s images can come to at most ${LIMITS.campaignImageMegabytes} MB. Take a map’s image away first, or save this one smaller.`;

interface Gallery {
  store: Store;
  id: string;
  campaign: Campaign;
  wholeCampaign(): Promise<Campaign>;
}

/** One image is worked on at a time, which bounds the memory used and leaves threads for the database. */
const inTurn = pLimit(1);

/** A whole table asks for the same picture at once, and it is made only for the first. */
const pictures = new LRUCache<string, Picture, () => Promise<Picture>>({
  maxSize: 48 * MEGABYTE,
  sizeCalculation: ({ bytes }) => bytes.length,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context: make }) => inTurn(make),
});

function made({ store, id }: Gallery, image: string, form: string, make: (source: Buffer) => Promise<Picture>) {
  async function context(): Promise<Picture> {
    const source = (await store.images.read(id, image)) ?? refuse('missing', 'That image is no longer kept.');
    return make(source).finally(() => release(source));
  }
  return pictures.forceFetch(`${id} ${image} ${form}`, { context });
}

/** Images that are no longer in use are kept, so that undo can bring them back, until their room is needed. */
async function makeRoom({ store, id, wholeCampaign }: Gallery, bytes: number): Promise<void> {
  const kept = await store.images.list(id);
  let over = kept.reduce((sum, image) => sum + image.bytes, bytes) - LIMITS.campaignImageMegabytes * MEGABYTE;
  if (over <= 0) return;
  const campaign = await wholeCampaign();
  const inUse = JSON.stringify([
    campaign.maps,
    campaign.days,
    campaign.parties,
    campaign.prepared,
    Object.values(wholeKeys(campaign)).flatMap((key) => Object.values(key).map(({ picture }) => picture)),
    campaign.surveys,
  ]);
  // The pictures of past encounters go before an old map does.
  const spare = kept.filter((image) => !inUse.includes(image.id)).sort((a, b) => a.bytes - b.bytes);
  const going: string[] = [];
  while (over > 0) {
    const image = spare.shift() ?? refuse('too-large', NO_ROOM);
    going.push(image.id);
    over -= image.bytes;
  }
  await store.images.remove(id, going);
}

/** The file is read only when its turn comes, so uploads that are waiting take up no memory. */
export const addImage = (gallery: Gallery, file: string): Promise<{ image: string; width: number; height: number }> =>
  inTurn(async () => {
    const bytes = await readFile(file);
    const size = await measure(bytes);
    // Decoding all of it proves that it is whole, and the GM is about to ask for this copy anyway.
    const picture = await shrunk(bytes, SIDES.gm);
    const image = newId();
    await makeRoom(gallery, bytes.length);
    await gallery.store.images.add(gallery.id, image, bytes);
    release(bytes);
    pictures.set(`${gallery.id} ${image} gm`, picture);
    return { image, ...size };
  });

export const wholePicture = (gallery: Gallery, image: string, audience: keyof typeof SIDES): Promise<Picture> =>
  made(gallery, image, audience, (source) => shrunk(source, SIDES[audience]));

const chartedHexes = (trek: Trek): Charted[] =>
  knownHexes(chartOf(trek)).map((hex) => ({ hex, shows: chartedFrom(trek, hex)! }));

/** By campaign as it stands and then by map, so that a whole table's requests go through a large map's hexes only once. */
const forms = new WeakMap<Campaign, Map<string, string>>();

/** As much of the map's image as the party knows. */
export function knownPicture(gallery: Gallery, trek = trekOf(gallery.campaign)): Promise<Picture> {
  const { frame, backdrop } = trek.map;
  if (!backdrop) refuse('missing', 'This map has no image.');
  const form = forms
    .getOrInsert(gallery.campaign, new Map())
    .getOrInsertComputed(trek.party.map, () =>
      hashOf(JSON.stringify([frame.orientation, backdrop, chartedHexes(trek)])),
    );
  return made(gallery, backdrop.image, form, (source) => cutKnown(source, frame, backdrop, chartedHexes(trek)));
}
