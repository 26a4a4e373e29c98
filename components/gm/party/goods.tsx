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
          {
            name: 'The party’s map',
            amount: coins(mapValue),
            action: mapValue > 0 && (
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
                aria-label={`Relabel ${GOODS[id]} as ${GOODS.components}`}
                title={`Count them as ${GOODS.components}`}
                onClick={() => send({ type: 'goods.relabel', goods: id })}
              >
                Relabel
              </Button>
            ),
          })),
          brew > 0 && {
            name: 'Makings of liquor',
            amount: `${decimal(brew)} gal · ${decimal(brew * BREW_POUNDS_A_GALLON)} lb`,
          },
        ]}
      />
      <p className="text-sm text-muted">
        Exploring adds to the map’s value. What Gatherers find is listed here, and can be relabelled as spell
        components.
      </p>
    </Section>
  );
}
