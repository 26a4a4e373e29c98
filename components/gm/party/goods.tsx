import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/section';
import { send } from '@/lib/client/connection';
import { useTable } from '@/lib/client/store';
import { BREW_POUNDS_A_GALLON, GOODS, GOODS_IDS } from '@/lib/terms/crafts';
import { coins, decimal } from '@/lib/text/figures';
import { Ledger } from './ledger';

export function Goods() {
  const { purse, mapValue, brew, goods } = useTable((table) => table.supplies);
  return (
    <Section title="Purse and goods">
      <Ledger
        entries={[
          { name: 'Purse', amount: coins(purse) },
          mapValue > 0 && {
            name: 'The party’s map',
            amount: coins(mapValue),
            action: (
              <Button look="quiet" className="px-2 underline" onClick={() => send({ type: 'map.sell' })}>
                Sell the map
              </Button>
            ),
          },
          ...GOODS_IDS.filter((id) => goods[id] > 0).map((id) => ({
            name: GOODS[id],
            amount: coins(goods[id]),
            action: id !== 'components' && (
              <Button
                look="quiet"
                className="px-2 underline"
                aria-label={`Count as components: ${GOODS[id]}`}
                onClick={() => send({ type: 'goods.relabel', goods: id })}
              >
                Count as components
              </Button>
            ),
          })),
          brew > 0 && {
            name: 'Makings of liquor',
            amount: `${decimal(brew)} gal · ${decimal(brew * BREW_POUNDS_A_GALLON)} lb`,
          },
        ]}
      />
    </Section>
  );
}
