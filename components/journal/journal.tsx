import { useEffect, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Fetched } from '@/components/ui/fetched';
import { CONTROL, Select } from '@/components/ui/field';
import { useShownParty } from '@/components/ui/parties';
import { Problem } from '@/components/ui/problem';
import { Segmented } from '@/components/ui/segmented';
import { useTableState } from '@/lib/client/store';
import { LIMITS } from '@/lib/input/limits';
import { ClearWriter } from './clear-writer';
import { HOME } from '@/lib/terms/parties';
import { PastDay, Today } from './days';
import { Keepsakes } from './keepsakes';
import { Leads } from './leads';
import { useJottings } from './use-jottings';
import { useJournal } from './use-journal';
import { useVolumes } from './use-volumes';

const TYPING_PAUSE_MS = 250;

export function Journal() {
  const [part, setPart] = useState<'days' | 'leads'>('days');
  const isGm = useTableState((state) => state.as === 'gm');
  const open = useJottings().leads.filter(({ done }) => !done).length;
  const [typed, setTyped] = useState('');
  const [search, setSearch] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const volumes = useVolumes();
  const [picked, setPicked] = useState('');
  const party = volumes?.all.find((volume) => volume.party === picked)?.party;

  return (
    <div className="@container mx-auto flex w-full max-w-4xl flex-col gap-2 p-4 sm:p-8">
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="mr-auto font-serif text-3xl font-semibold @xl:text-4xl">Journal</h2>
        <Segmented
          label="Part of the journal"
          className="@max-xl:order-last @max-xl:w-full"
          options={[
            { value: 'days', label: 'Days' },
            { value: 'leads', label: open > 0 ? `Leads (${open})` : 'Leads' },
          ]}
          value={part}
          onChange={setPart}
        />
        <input
          hidden={part !== 'days'}
          type="search"
          aria-label="Search the journal"
          placeholder="Search the journal"
          maxLength={LIMITS.nameLength}
          className={`${CONTROL} @max-xl:order-last @xl:w-64`}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Keepsakes party={party} />
      </div>
      {part === 'days' && volumes && volumes.all.length > 1 && (
        <Select label="Whose journal" value={party ?? volumes.own} onChange={(event) => setPicked(event.target.value)}>
          {volumes.all.map(({ party, name }) => (
            <option key={party} value={party}>
              {name}
            </option>
          ))}
        </Select>
      )}
      {part === 'days' ? <Days search={search} party={party ?? volumes?.own} /> : <Leads />}
      {isGm && <ClearWriter />}
    </div>
  );
}

function Days({ search, party }: { search: string; party: string | undefined }) {
  const journal = useJournal(search, party);
  const shown = useShownParty();
  const own = shown !== HOME && (party ?? shown) === shown;
  return (
    <>
      {!search && own && <Today />}
      <Fetched query={journal}>
        {(days) => (
          <div aria-busy={journal.isPlaceholderData} className="flex flex-col transition aria-busy:opacity-70">
            {days.map((day) => (
              <PastDay key={day.day} page={day} party={party} search={search} />
            ))}
            <p role="status" className="py-6 text-center text-muted empty:hidden">
              {days.length === 0 &&
                !journal.isPlaceholderData &&
                (search ? `No day mentions “${search}”. Try another word.` : 'Each day is written here when it ends.')}
            </p>
          </div>
        )}
      </Fetched>
      <Problem>{journal.isFetchNextPageError && journal.error.message}</Problem>
      {journal.hasNextPage && (
        <Button className="self-center" disabled={journal.isFetching} onClick={() => journal.fetchNextPage()}>
          {journal.isFetching ? 'Turning back…' : 'Earlier days'}
        </Button>
      )}
    </>
  );
}
