import { QrCode } from 'lucide-react';
import { buttonClass } from '@/components/ui/button';
import { NextStep } from '../play/panel';
import { TabLink } from '../shell/tab-link';

/** The two ways to fill an empty party. */
export function FirstSteps({ onInvite }: { onInvite: () => void }) {
  return (
    <>
      <NextStep onTake={onInvite}>
        <QrCode /> Show the join code
      </NextStep>
      <TabLink tab="party" className={buttonClass()}>
        Add travellers yourself
      </TabLink>
    </>
  );
}
