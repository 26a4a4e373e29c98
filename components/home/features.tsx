import { MonitorPlay, NotebookPen, Smartphone } from 'lucide-react';

const FEATURES = [
  {
    Icon: NotebookPen,
    title: 'For the GM',
    text: 'The true map, the arithmetic done and shown, and encounters ready to read aloud. Undo anything.',
  },
  {
    Icon: Smartphone,
    title: 'On every phone',
    text: 'Scan a code, take a role and roll, with real dice if you like. No account, nothing to install.',
  },
  {
    Icon: MonitorPlay,
    title: 'On the shared screen',
    text: 'The party’s map as they uncover it, the days of food left, and whatever is over the next ridge.',
  },
];

export function Features() {
  return (
    <ul className="grid gap-4 border-t border-line pt-7">
      {FEATURES.map(({ Icon, title, text }) => (
        <li key={title} className="flex items-center gap-4">
          <span className="hexagon grid size-13 shrink-0 place-items-center bg-raised text-paper">
            <Icon aria-hidden className="size-5" />
          </span>
          <div>
            <h2 className="font-serif text-xl font-semibold">{title}</h2>
            <p className="text-muted">{text}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
