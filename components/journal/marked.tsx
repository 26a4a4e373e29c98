/** The text with each mention of `search` marked, in whatever case. */
export function Marked({ text, search }: { text: string; search: string }) {
  if (!search) return text;
  const mention = new RegExp(`(${search.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')})`, 'i');
  return text.split(mention).map((part, place) =>
    place % 2 === 0 ? (
      part
    ) : (
      <mark key={place} className="rounded-xs bg-ember text-on-ember">
        {part}
      </mark>
    ),
  );
}
