import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { Button, buttonClass } from '@/components/ui/button';
import { Confirm } from '@/components/ui/confirm';
import { Fetched } from '@/components/ui/fetched';
import { api, replyTo } from '@/lib/client/api';
import type { Backup } from '@/lib/protocol/http';
import { dateAndTime } from './dates';

const BEFORE = { restore: 'before a restore', upgrade: 'before an upgrade' };

const routes = api.campaigns[':campaign'];

export function Backups({ campaign }: { campaign: string }) {
  const param = { campaign };
  const client = useQueryClient();
  const query = useQuery({ queryKey: ['backups', campaign], queryFn: () => replyTo(routes.backups.$get({ param })) });
  const [chosen, setChosen] = useState<Backup | null>(null);
  const restore = useMutation({
    mutationFn: ({ id }: Backup) =>
      replyTo(routes.backups[':backup'].restore.$post({ param: { campaign, backup: id } })),
    onSuccess: async () => {
      await client.invalidateQueries();
      setChosen(null);
    },
  });

  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="flex-1 basis-56 text-muted">
          One file holds the whole campaign, secrets included. Import it on any Hexmarch server. The same file is saved
          here as a backup after play.
        </p>
        <a href={routes.export.$path({ param })} download className={buttonClass()}>
          <Download /> Export now
        </a>
      </div>
      <p role="status" className="font-semibold text-live empty:hidden">
        {restore.isSuccess && `Restored to day ${restore.variables.day}.`}
      </p>
      <Fetched query={query}>
        {({ backups }) =>
          backups.length === 0 ? (
            <p className="rounded-xl bg-raised p-4">No backups yet. The first is made soon after you play.</p>
          ) : (
            <ul aria-label="Backups" className="divide-y divide-line border-y border-line">
              {backups.map((backup) => (
                <li key={backup.id} className="flex items-center gap-2 py-1.5">
                  <p className="flex flex-1 flex-wrap items-baseline gap-x-3">
                    <span className="font-serif text-lg font-semibold">Day {backup.day}</span>
                    <span className="text-muted">
                      {backup.before && `${BEFORE[backup.before]} · `}
                      {dateAndTime(backup.savedAt)} · {Math.ceil(backup.bytes / 1000).toLocaleString('en')} kB
                    </span>
                  </p>
                  <a
                    href={routes.backups[':backup'].$path({ param: { campaign, backup: backup.id } })}
                    download
                    aria-label={`Download the backup of ${dateAndTime(backup.savedAt)}`}
                    className={`${buttonClass('quiet')} px-0`}
                  >
                    <Download />
                  </a>
                  <Button
                    onClick={() => {
                      restore.reset();
                      setChosen(backup);
                    }}
                  >
                    Restore
                  </Button>
                </li>
              ))}
            </ul>
          )
        }
      </Fetched>
      {chosen && (
        <Confirm
          title={`Go back to day ${chosen.day}?`}
          action="Restore"
          pending={restore.isPending}
          problem={restore.error?.message}
          onConfirm={() => restore.mutate(chosen)}
          onClose={() => setChosen(null)}
        >
          <p>
            Every screen returns to the campaign as it was on {dateAndTime(chosen.savedAt)}. The campaign as it stands
            now is backed up first, so you can come back.
          </p>
        </Confirm>
      )}
    </div>
  );
}
