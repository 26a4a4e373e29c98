import { useMutation, useQuery } from '@tanstack/react-query';
import { dateOnly } from '@/components/gm/campaign/dates';
import { FileButton } from '@/components/import/file-button';
import { Uploading } from '@/components/import/uploading';
import { Button } from '@/components/ui/button';
import { Fetched } from '@/components/ui/fetched';
import { Problem } from '@/components/ui/problem';
import { Section } from '@/components/ui/section';
import { api, replyTo } from '@/lib/client/api';
import { LIMITS } from '@/lib/input/limits';
import type { FoundedReply } from '@/lib/protocol/http';
import { CampaignCard } from './campaign-card';

async function importFile(file: File) {
  if (file.size > LIMITS.campaignFileBytes) {
    throw new Error(`${file.name} is too large: a campaign file holds at most ${LIMITS.campaignFileBytes / 1e6} MB.`);
  }
  return replyTo(api.import.$post({}, { init: { body: file } }));
}

function setDeleted({ deleted, ...param }: { campaign: string; deleted: boolean }) {
  const routes = api.campaigns[':campaign'];
  return replyTo(deleted ? routes.$delete({ param }) : routes['bring-back'].$post({ param }));
}

/** Players' links hold the room code, so the GM is told whenever an import has changed one. */
function newsOfCodes({ code, formerCode, deletedCopysCode }: FoundedReply): string | undefined {
  if (formerCode)
    return `Imported with a new room code, ${code}, because another campaign here has ${formerCode}. Invite your players again.`;
  if (deletedCopysCode)
    return `Imported with its room code, ${code}, so your players’ links work again. If you bring back the deleted copy, its code will be ${deletedCopysCode}.`;
}

export function Campaigns() {
  // Not kept once this is gone, or the next account to sign in here would glimpse the list.
  const query = useQuery({ queryKey: ['campaigns'], queryFn: () => replyTo(api.campaigns.$get()), gcTime: 0 });
  const onSuccess = () => query.refetch();
  const upload = useMutation({ mutationKey: ['unsaved', 'campaign'], mutationFn: importFile, onSuccess });
  const change = useMutation({ mutationFn: setDeleted, onSuccess });
  const news = upload.data && newsOfCodes(upload.data);

  return (
    <Section
      title="Your campaigns"
      action={
        <FileButton
          look="quiet"
          className="-mr-3 px-3"
          disabled={upload.isPending}
          onFiles={([file]) => upload.mutate(file)}
        >
          Import
        </FileButton>
      }
    >
      {upload.isPending && <Uploading file={upload.variables} />}
      {news && (
        <p role="status" className="rounded-xl border border-line bg-raised px-4 py-3">
          {news}
        </p>
      )}
      <Problem>{upload.error?.message}</Problem>
      <Problem>{change.error?.message}</Problem>
      <Fetched query={query}>
        {({ campaigns }) => {
          const live = campaigns.filter(({ keptUntil }) => !keptUntil);
          const deleted = campaigns.filter(({ keptUntil }) => keptUntil);
          return (
            <>
              {live.length === 0 && (
                <p className="text-muted">None yet. Run a game to start one, or import an exported campaign.</p>
              )}
              <ul className="flex flex-col gap-2 empty:hidden">
                {live.map((campaign) => (
                  <CampaignCard
                    key={campaign.id}
                    campaign={campaign}
                    onDelete={() => change.mutate({ campaign: campaign.id, deleted: true })}
                  />
                ))}
              </ul>
              <ul aria-label="Deleted campaigns" className="flex flex-col gap-2 empty:hidden">
                {deleted.map(({ id, name, keptUntil }) => (
                  <li
                    key={id}
                    className="flex items-center gap-3 rounded-xl border border-dashed border-line py-2 pr-2 pl-4"
                  >
                    <p className="min-w-0 flex-1 break-words text-muted">
                      <span className="block font-serif text-lg font-semibold">{name}</span>
                      Deleted, and kept until {dateOnly(keptUntil!)}
                    </p>
                    <Button onClick={() => change.mutate({ campaign: id, deleted: false })}>Bring back</Button>
                  </li>
                ))}
              </ul>
            </>
          );
        }}
      </Fetched>
    </Section>
  );
}
