import { PART_HEADER } from '@/lib/atlas/backdrop';
import { parsed } from '@/lib/input/faults';
import { id as anId } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { revealOf } from '@/lib/views/reveal';
import type { Picture } from '../images/upload';
import { bytesOf, FileReply, route } from './route';

/** Loaded when first needed, so that a table with no images never pays for the image library. */
const gallery = () => import('../images/gallery');

const replyOf = ({ bytes, type, part }: Picture, headers = {}) =>
  new FileReply(bytes, type, { [PART_HEADER]: JSON.stringify(part), ...headers });

export const IMAGE_ROUTES = [
  route('POST', '/api/campaigns/:campaign/images', 'gm', async (call) => {
    await call.rates.heavyWorkByAccount.spend(call.actor.login);
    const bytes = await bytesOf(call, LIMITS.imageMegabytes * 2 ** 20);
    await call.quota.admit(call.actor.login, call.id, { images: bytes.length });
    return (await gallery()).addImage(call, bytes);
  }),

  route('GET', '/api/campaigns/:campaign/images/:image', 'table', async (call) => {
    const image = parsed(anId, call.params.image);
    const { wholePicture } = await gallery();
    if (call.actor.as === 'gm') {
      return replyOf(await wholePicture(call, image, 'gm'), { 'Cache-Control': 'private, max-age=604800, immutable' });
    }
    if (revealOf(call.campaign)?.picture !== image) refuse('forbidden', 'That picture is not being shown.');
    return replyOf(await wholePicture(call, image, 'table'));
  }),

  route('GET', '/api/campaigns/:campaign/known-image', 'table', async (call) =>
    replyOf(await (await gallery()).knownPicture(call)),
  ),
];
