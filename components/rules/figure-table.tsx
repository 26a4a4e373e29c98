import type { ReactNode } from 'react';

interface Props {
  caption: string;
  headings: readonly string[];
  /** The first cell of each row names it. */
  rows: readonly (readonly ReactNode[])[];
  /** The cells are words, not figures. */
  wordy?: boolean;
}

/** A table that scrolls sideways under its first column where the page is narrow. */
export function FigureTable({ caption, headings, rows, wordy }: Props) {
  const align = wordy ? 'text-left' : 'text-center';
  return (
    <div
      role="region"
      aria-label={caption}
      tabIndex={0}
      className="relative isolate my-1 overflow-x-auto rounded-xl bg-panel max-sm:-mx-2"
    >
      <table className="w-full">
        <caption className="sr-only">{caption}</caption>
        <thead>
          <tr className="text-xs leading-tight text-muted sm:text-sm">
            {headings.map((heading, column) => (
              <th
                key={heading}
                scope="col"
                className={`py-2.5 align-bottom font-semibold ${column === 0 ? 'sticky left-0 bg-panel px-3 text-left' : `px-1 sm:px-1.5 ${align}`}`}
              >
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row} className="border-t border-line">
              <th
                scope="row"
                className="sticky left-0 z-1 bg-panel py-1.5 pr-1 pl-3 text-left leading-tight font-semibold"
              >
                {name}
              </th>
              {cells.map((cell, column) => (
                <td key={column} className={`px-1 py-1.5 sm:px-1.5 ${align}`}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
