import { DeadEnd } from '@/components/home/dead-end';
import { buttonClass } from '@/components/ui/button';

export default function NotFound() {
  return (
    <DeadEnd title="Off the edge of the map" glyph="sea-serpent">
      <p className="text-muted">There is no page at this address. Check the link, or join with your table’s code.</p>
      <a href="/" className={buttonClass('primary')}>
        Go to the first page
      </a>
    </DeadEnd>
  );
}
