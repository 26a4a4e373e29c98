import clsx from 'clsx';

/** Says what is being waited for, under a turning hexagon. */
export function Waiting({ children, className }: { children: string; className?: string }) {
  return (
    <p role="status" className={clsx('grid place-content-center justify-items-center gap-3 p-6 text-muted', className)}>
      <span aria-hidden className="hexagon size-6 bg-ember [animation-duration:2s] motion-safe:animate-spin" />
      {children}
    </p>
  );
}
