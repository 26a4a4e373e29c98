import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Voters } from '@/components/reveal/voters';
import { QueryProvider } from '@/components/ui/query-provider';
import { useTable } from '@/lib/client/store';
import type { ProposalView } from '@/lib/protocol/views';
import { lengthOf, risksOf, titleOf } from './proposal-words';
import { useOutlooks } from './use-outlooks';

interface Props {
  proposals: ProposalView[];
  /** What this device can do about one. */
  actions?: (proposal: ProposalView) => ReactNode;
  /** As columns, for the shared screen. */
  abreast?: boolean;
}

function List({ proposals, actions, abreast }: Props) {
  const roster = useTable((table) => table.roster);
  const paces = useTable((table) => table.rules.paces);
  const { data, error } = useOutlooks(proposals);
  const most = Math.max(...proposals.map(({ votes }) => votes.length));
  const leaders = proposals.filter(({ votes }) => votes.length === most);

  return (
    <>
      <ul className={clsx('grid gap-[0.5em]', abreast ? 'auto-cols-[minmax(0,20em)] grid-flow-col' : 'grid-cols-1')}>
        {proposals.map((proposal) => {
          const { id, traveller, pace, votes } = proposal;
          const outlook = data?.proposals[id];
          const leads = proposals.length > 1 && leaders.length === 1 && leaders[0] === proposal;
          return (
            <li
              key={id}
              className={clsx(
                'rise flex flex-col gap-[0.15em] rounded-[0.6em] border-2 bg-panel px-[0.6em] py-[0.4em] leading-tight wrap-anywhere',
                leads ? 'border-ember' : 'border-line',
              )}
            >
              <div className="flex items-center justify-between gap-[0.5em]">
                <p dir="auto" className="truncate text-muted">
                  {roster[traveller]?.name} proposes
                </p>
                <div className="flex shrink-0 items-center gap-[0.2em] text-[1.15em] font-semibold">
                  <Voters vote={id} votes={Object.fromEntries(votes.map((voter) => [voter, id]))} />
                  <span aria-hidden>{votes.length}</span>
                </div>
              </div>
              <h3 className="line-clamp-2 font-serif text-[1.25em] leading-[1.15] font-semibold">
                {titleOf(proposal, paces)}
              </h3>
              {outlook ? (
                <p className="text-muted">
                  <b className="font-semibold text-text">{lengthOf(outlook)}</b>
                  {risksOf(outlook).map((risk) => (
                    <span key={risk} className={abreast ? 'block' : undefined}>
                      <span className={abreast ? 'sr-only' : undefined}> · </span>
                      {risk}
                    </span>
                  ))}
                </p>
              ) : (
                <p className="text-muted">
                  {outlook === null
                    ? paces[pace ?? '']?.effect
                    : error
                      ? `No forecast. ${error.message}`
                      : 'Forecasting…'}
                </p>
              )}
              {actions && <div className="mt-1.5 flex gap-2">{actions(proposal)}</div>}
            </li>
          );
        })}
      </ul>
      {data?.planned && (
        <p className="mt-[0.4em] w-fit rounded-[0.4em] bg-panel px-[0.6em] py-[0.1em] leading-tight text-muted">
          As planned: {[lengthOf(data.planned), ...risksOf(data.planned)].join(' · ')}
        </p>
      )}
    </>
  );
}

/** The proposals with their forecasts and votes. It is sized by the text round it. */
export const ProposalList = (props: Props) => (
  <QueryProvider>
    <List {...props} />
  </QueryProvider>
);
