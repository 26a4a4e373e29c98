import clsx from 'clsx';
import { BookOpen, Compass, Map, Sunrise, User } from 'lucide-react';
import { useEffect, useRef, useState, type Ref } from 'react';
import { waitingIn } from '@/components/calls/call-words';
import { useAtHome, useParties, useShownParty } from '@/components/ui/parties';
import { Portrait } from '@/components/ui/portrait';
import { WeatherIcon } from '@/components/ui/weather-icon';
import { useBack } from '@/components/ui/use-back';
import { useMine, useTable, useTableState } from '@/lib/client/store';
import type { TravellerView } from '@/lib/protocol/traveller-view';
import type { View } from '@/lib/protocol/views';
import { WEATHERS } from '@/lib/terms/weather';
import { AtHome, JournalTab, Later, LookTab, MapTab, MeTab } from './later';
import { Today } from './today';

const TABS = { Today: Sunrise, Map, Journal: BookOpen, Me: User };
type Tab = keyof typeof TABS;

const ICON = { 'aria-hidden': true, className: 'size-5.5', strokeWidth: 1.75 };
const DOT = 'absolute size-2.5 rounded-full bg-ember ring-2 ring-table';

function Header({ traveller, onSwitch, heading }: Omit<Props, 'onTakeAnother'> & { heading: Ref<HTMLHeadingElement> }) {
  const { number, weather } = useTable((table) => table.day);
  const roster = useTable((table) => table.roster);
  const others = Object.values(useMine((mine) => mine)).filter(({ id }) => id !== traveller.id);
  const online = useTableState((state) => state.connection === 'online');
  const atHome = useAtHome();
  const { name, portrait, colour } = traveller.sheet;

  return (
    <header className="flex h-15 shrink-0 items-center gap-2.5 px-4 pt-1">
      <h1
        ref={heading}
        tabIndex={-1}
        aria-live="polite"
        aria-atomic
        className="font-serif text-[22px] font-semibold whitespace-nowrap outline-none!"
      >
        {atHome ? 'At home' : `Day ${number}`}
      </h1>
      <p hidden={atHome} className="flex min-w-5 items-center gap-1.5 leading-[1.1] text-muted">
        <WeatherIcon weather={weather} />{' '}
        <span className="overflow-hidden py-0.5 text-ellipsis">{WEATHERS[weather].name}</span>
      </p>
      <div className="ml-auto flex max-w-[30%] shrink-0 overflow-x-auto">
        {others.map(({ id, sheet }) => (
          <button
            key={id}
            type="button"
            aria-label={`Switch to ${sheet.name}${roster[id]?.status === 'waiting' ? ', who has yet to roll' : ''}`}
            onClick={() => onSwitch(id)}
            className="relative grid size-11 shrink-0 place-items-center rounded-lg -outline-offset-2!"
          >
            <Portrait glyph={sheet.portrait} colour={sheet.colour} className="size-8 opacity-75" />
            {roster[id]?.status === 'waiting' && <span className={clsx(DOT, 'top-1.5 right-1.5')} />}
          </button>
        ))}
      </div>
      <p dir="auto" className="-ml-1.5 max-w-[27%] min-w-8 truncate text-right font-semibold">
        {name}
      </p>
      <Portrait glyph={portrait} colour={colour} online={online} className="-ml-1 size-10" />
    </header>
  );
}

/** Which party this is, once there is more than one. Home is named by the heading. */
function PartyName() {
  const [shown, atHome] = [useShownParty(), useAtHome()];
  const party = useParties().find(({ id }) => id === shown);
  if (!party || atHome) return null;
  return <p className="-mt-2 shrink-0 truncate px-4 pb-1 capitals text-muted">{party.name}</p>;
}

/** Changes whenever there is something new that the player should look at now. */
function cueOf({ table, mine = {} }: View): string {
  const clues = Object.values(mine).map(({ clues }) => clues[0]?.text);
  const asked =
    table.day.waiting === 'navigation' && Object.values(mine).some(({ role }) => role === table.rules.navigator);
  const called = table.call?.asked.some(({ traveller }) => traveller in mine) && table.call.token;
  return [table.reveal?.stage, asked || '', called || '', ...clues].join('');
}

interface Props {
  traveller: TravellerView;
  onSwitch: (traveller: string) => void;
  onTakeAnother: () => void;
}

export function Seat({ traveller, onSwitch, onTakeAnother }: Props) {
  const atHome = useAtHome();
  const [tab, setTab] = useState<Tab>('Today');
  // Back leads to Today, and there it does nothing: a stray swipe must not take a player from the table.
  useBack(true);
  useBack(tab !== 'Today', () => setTab('Today'));
  const toRoll = useTable(
    ({ roster, call }) =>
      (!atHome && roster[traveller.id]?.status === 'waiting') ||
      waitingIn(call).some((asked) => asked.traveller === traveller.id),
  );
  const beckoning = toRoll && tab !== 'Today' ? 'Today' : null;
  const sights = useTable((table) => table.sights);
  const turn = useTable((table) => table.turn);
  const cue = useTableState((state) => cueOf(state.view!));
  const page = useRef<HTMLElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const scene = tab === 'Today' ? [turn, cue, traveller.id, traveller.role, traveller.roll === null].join() : tab;
  useEffect(() => {
    page.current!.scrollTop = 0;
    // Whatever had the focus has gone with the last scene, so a keyboard or a screen reader starts again at the day.
    if (document.activeElement === document.body) heading.current!.focus();
  }, [scene]);

  // A reveal, a clue or a call for a roll brings Today forward, unless that would lose what is being typed.
  useEffect(
    () =>
      useTableState.subscribe(({ view }, { view: before }) => {
        const cue = view && before && cueOf(view);
        if (cue && cue !== cueOf(before) && !document.querySelector('dialog[open], input:focus')) setTab('Today');
      }),
    [],
  );

  return (
    <>
      <Header traveller={traveller} onSwitch={onSwitch} heading={heading} />
      <PartyName />
      <main
        ref={page}
        tabIndex={tab === 'Map' && !sights ? undefined : 0}
        className={clsx(
          'relative min-h-0 flex-1 overflow-x-hidden overflow-y-auto -outline-offset-2!',
          tab !== 'Journal' && 'px-4 pt-1 pb-5',
        )}
      >
        <Later key={tab}>
          {tab === 'Today' &&
            (atHome ? (
              <AtHome traveller={traveller.id} />
            ) : (
              <Today key={traveller.id} traveller={traveller} onSwitch={onSwitch} />
            ))}
          {tab === 'Map' &&
            (sights ? (
              <LookTab sights={sights} traveller={traveller.id} onProposed={() => setTab('Today')} />
            ) : (
              <MapTab traveller={traveller.id} />
            ))}
          {tab === 'Journal' && <JournalTab traveller={traveller.id} />}
          {tab === 'Me' && <MeTab key={traveller.id} traveller={traveller} onTakeAnother={onTakeAnother} />}
        </Later>
      </main>
      <nav className="grid shrink-0 grid-cols-4 border-t border-line bg-table pb-[env(safe-area-inset-bottom)]">
        {Object.entries(TABS).map(([name, Icon]) => (
          <button
            key={name}
            type="button"
            aria-current={name === tab ? 'page' : undefined}
            aria-description={name === beckoning ? 'You have a roll to make' : undefined}
            onClick={() => setTab(name as Tab)}
            className="relative grid h-15 content-center justify-items-center gap-0.5 text-[13px] font-semibold text-muted -outline-offset-2! aria-[current]:text-ember"
          >
            {sights && name === 'Map' ? (
              <>
                <Compass {...ICON} /> Look
              </>
            ) : (
              <>
                <Icon {...ICON} /> {name}
              </>
            )}
            {name === beckoning && <span className={clsx(DOT, 'top-2 left-1/2 ml-3')} />}
          </button>
        ))}
      </nav>
    </>
  );
}
