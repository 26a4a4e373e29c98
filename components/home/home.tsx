'use client';

import { ArrowRight } from 'lucide-react';
import dynamic from 'next/dynamic';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/problem';
import { Waiting } from '@/components/ui/waiting';
import { AccountMenu } from './account-menu';
import { Campaigns } from './campaigns';
import { Features } from './features';
import { JoinForm } from './join-form';
import { SignInDialog } from './sign-in-dialog';
import { SiteFrame } from './site-frame';
import { useMe } from './use-me';

const HeroMap = dynamic(async () => (await import('./hero-map')).HeroMap, { ssr: false });
const NewCampaign = dynamic(async () => (await import('@/components/gm/campaign/new-campaign')).NewCampaign, {
  loading: () => <Waiting className="fixed inset-0 z-20 bg-black/70">Drawing a map…</Waiting>,
});

export function Home() {
  const me = useMe();
  const account = me.data?.account;
  const [open, setOpen] = useState<'run' | 'sign-in' | null>(null);
  const close = () => setOpen(null);

  return (
    <SiteFrame
      account={
        account ? (
          <AccountMenu name={account.name} />
        ) : (
          <Button look="quiet" className="px-3" onClick={() => setOpen('sign-in')}>
            Sign in
          </Button>
        )
      }
    >
      <div className="grid flex-1 grid-cols-1 content-start lg:grid-cols-[minmax(34rem,40%)_1fr] lg:content-stretch">
        <div className="h-[clamp(7rem,100dvh-30rem,16rem)] sm:h-[min(24rem,40dvh)] lg:sticky lg:top-0 lg:order-last lg:h-auto lg:max-h-dvh">
          <HeroMap />
        </div>
        <div className="flex w-full max-w-2xl flex-col justify-center gap-5 px-5 pt-3 pb-10 max-lg:mx-auto sm:gap-8 lg:ml-auto lg:py-10 lg:pr-2 lg:pl-14">
          <div>
            <h1 className="font-serif text-[min(2.6rem,11vw)] leading-[1.05] font-semibold sm:text-6xl">
              Make the journey <em className="block font-medium text-ember">the adventure.</em>
            </h1>
            <p className="mt-2 text-muted sm:mt-4 sm:text-lg">
              Hexmarch runs overland travel at your fifth-edition table. Players roll on their phones, you resolve the
              day with a tap, and the fog lifts on the big screen.
            </p>
          </div>
          <div className="grid grid-cols-1 items-end gap-x-6 gap-y-4 sm:grid-cols-2">
            <Button look="primary" className="min-h-13 text-lg" onClick={() => setOpen('run')}>
              Run a game <ArrowRight />
            </Button>
            <JoinForm />
          </div>
          {me.error && (
            <div className="flex items-center justify-between gap-3">
              <Problem>{me.error.message}</Problem>
              <Button className="shrink-0" onClick={() => me.refetch()}>
                Try again
              </Button>
            </div>
          )}
          {account ? <Campaigns /> : <Features />}
        </div>
      </div>
      {open && me.isPending && <Waiting className="fixed inset-0 z-20 bg-black/70">One moment…</Waiting>}
      {open && me.data && !account && (
        <SignInDialog
          signUpsOpen={me.data.signUpsOpen}
          newcomer={open === 'run'}
          onSignedIn={(isNew) => setOpen(isNew ? 'run' : null)}
          onClose={close}
        />
      )}
      {open === 'run' && account && <NewCampaign onClose={close} />}
    </SiteFrame>
  );
}
