import clsx from 'clsx';
import { useMemo } from 'react';
import { encode } from 'uqr';

export function QrCode({ text, className }: { text: string; className?: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }, [text]);

  return (
    <svg
      role="img"
      aria-label={`QR code for ${text}`}
      viewBox={`0 0 ${size} ${size}`}
      className={clsx('shrink-0 rounded-[6%] bg-paper fill-table [:where(&)]:size-48', className)}
    >
      <path d={path} />
    </svg>
  );
}
