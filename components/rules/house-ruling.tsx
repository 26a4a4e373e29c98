/** Marks a rule that is Hexmarch's own, where the travel rules are silent. */
export function HouseRuling() {
  return (
    <span className="rounded-sm border border-edge px-1.5 py-px align-[0.1em] font-sans text-[0.6875rem] font-semibold tracking-wider whitespace-nowrap text-muted uppercase">
      House ruling
    </span>
  );
}
