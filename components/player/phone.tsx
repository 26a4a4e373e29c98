'use client';

import { useEffect, useState } from 'react';
import { Waiting } from '@/components/ui/waiting';
import { send } from '@/lib/client/connection';
import { useMine } from '@/lib/client/store';
import { JoinPage } from './join-page';
import { Seat } from './seat';
import { SeatLost } from './seat-lost';

/** Claims the seat that the GM is handing over, and is true until that has been answered. */
function useHandOver(key: string | undefined): boolean {
  const [answered, setAnswered] = useState(false);
  useEffect(() => {
    if (!key || answered) return;
    void send({ type: 'seat.claim', key }).then(() => {
      // The key works once, so a reload must not bring it again.
      history.replaceState(null, '', location.pathname);
      setAnswered(true);
    });
  }, [key, answered]);
  return key !== undefined && !answered;
}

/** A player's whole page: choosing a character, and then playing one or more. */
export function Phone({ seatKey }: { seatKey?: string }) {
  const mine = useMine((mine) => mine);
  const claiming = useHandOver(seatKey);
  const [chosen, setChosen] = useState<string | null>(null);
  const [takingAnother, setTakingAnother] = useState(false);
  const traveller = (chosen && mine[chosen]) || Object.values(mine)[0];

  return (
    <div className="mx-auto flex h-dvh max-w-lg flex-col bg-panel text-[1rem] sm:border-x sm:border-line">
      {!claiming && <SeatLost />}
      {claiming ? (
        <Waiting className="flex-1">Taking your seat…</Waiting>
      ) : traveller && !takingAnother ? (
        <Seat traveller={traveller} onSwitch={setChosen} onTakeAnother={() => setTakingAnother(true)} />
      ) : (
        <JoinPage
          onBack={traveller && (() => setTakingAnother(false))}
          onSeated={(id) => {
            setChosen(id);
            setTakingAnother(false);
          }}
        />
      )}
    </div>
  );
}
