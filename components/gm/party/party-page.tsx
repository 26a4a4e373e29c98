import { Animals } from './animals';
import { Goods } from './goods';
import { Stores } from './stores';
import { Travellers } from './travellers';

export function PartyPage() {
  return (
    <div className="mx-auto grid w-full max-w-7xl items-start gap-x-10 gap-y-8 p-4 sm:p-8 lg:grid-cols-[1fr_24rem]">
      <div className="flex min-w-0 flex-col gap-8">
        <Travellers />
        <Animals />
      </div>
      <div className="flex min-w-0 flex-col gap-8">
        <Stores />
        <Goods />
      </div>
    </div>
  );
}
