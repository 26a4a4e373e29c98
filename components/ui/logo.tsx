export function Logo() {
  return (
    <span className="inline-flex items-center gap-2 font-serif text-[1.45em] font-semibold">
      <svg aria-hidden viewBox="0 0 28 32" className="h-[1.3em] fill-none stroke-text" strokeWidth="2">
        <path d="M14 1.5 26.5 8.7v14.6L14 30.5 1.5 23.3V8.7z" strokeLinejoin="round" />
        <path d="m19.5 8-2.7 10-5.6-4z" className="fill-ember" stroke="none" />
        <path d="m8.5 24 2.7-10 5.6 4z" className="fill-text" stroke="none" />
      </svg>
      Hexmarch
    </span>
  );
}
