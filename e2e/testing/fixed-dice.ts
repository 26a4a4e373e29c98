import { buffer } from 'node:stream/consumers';
import { recordsOf } from '@/lib/campaign/changes';
import { foundCampaign, type Founding } from '@/lib/campaign/founding';
import { FORMAT } from '@/lib/campaign/migrations/format';
import { fileOf } from '@/server/saves/campaign-file';
import { unpacked } from '@/server/saves/shelf';
import { FOUNDING } from '@/server/testing/browser';

/**
 * The export of a new campaign whose dice fall the same way in every run. A die follows from the campaign's secret and
 * the traveller's id, which a server would make up afresh.
 */
export function campaignWithFixedDice(founding?: Partial<Founding>): Promise<Buffer> {
  let ids = 0;
  const given = { code: 'BCDFGH', secret: 'the same dice in every run', newId: () => `traveller${++ids}` };
  const records = recordsOf(foundCampaign({ ...FOUNDING, ...founding }, given));
  return buffer(fileOf(unpacked({ format: FORMAT, sequence: 0, records, entries: [], notes: [], images: [] })));
}
