import { stat } from 'node:fs/promises';
import { Hono, type MiddlewareHandler } from 'hono';
import { PART_HEADER } from '@/lib/atlas/backdrop';
import { trekFor } from '@/lib/commands/whose-party';
import { parsed } from '@/lib/input/faults';
import { id as anId } from '@/lib/input/fields';
import { LIMITS } from '@/lib/input/limits';
import { refuse } from '@/lib/input/refusals';
import { knownEntries } from '@/lib/views/country';
import { revealOf } from '@/lib/views/reveal';
import type { Picture } from '../images/upload';
import { withUpload } from '../saves/uploads';
import { allow, type TableCall } from './access';
import { fileReply } from './files';
import { streamed } from './input';
import { trekAsked } from './maps';

/** Loaded when first needed, so that a table with no images never pays for the image library. */
const gallery = () => import('../images/gallery');

const replyOf = ({ bytes, type, part }: Picture, headers = {}) =>
  fileReply(bytes, type, { [PART_HEADER]: JSON.stringify(part), ...headers });

const counted: MiddlewareHandler<{ Variables: TableCall }> = async (c, next) => {
  await c.var.rates.heavyWorkByAccount.spend(c.var.actor.login);
  await next();
};

export const IMAGE_ROUTES = new Hono()
  .post('/images', allow.gm, counted, (c) =>
    withUpload(c.var.config.dataDir, streamed(c, LIMITS.imageMegabytes * 2 ** 20), async (file) => {
      const { quota, actor, id } = c.var;
      await quota.admit(actor.login, id, { images: (await stat(file)).size });
      return c.json(await (await gallery()).addImage(c.var, file));
    }),
  )

  .get('/images/:image', allow.table, async (c) => {
    const { actor, campaign } = c.var;
    const image = parsed(anId, c.req.param('image'));
    const { wholePicture } = await gallery();
    if (actor.as === 'gm') {
      return replyOf(await wholePicture(c.var, image, 'gm'), { 'Cache-Control': 'private, max-age=604800, immutable' });
    }
    const isShown =
      revealOf(trekFor(campaign, actor))?.picture === image ||
      knownEntries(trekAsked(c)).some(({ entry }) => entry.picture === image);
    if (!isShown) refuse('forbidden', 'That picture is not being shown.');
    return replyOf(await wholePicture(c.var, image, 'table'));
  })

  .get('/known-image', allow.table, async (c) => replyOf(await (await gallery()).knownPicture(c.var, trekAsked(c))));
