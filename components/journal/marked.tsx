/** The text with each word of `search` marked, in whatever case. */
export function Marked({ text, search }: { text: string; search: string }) {
  if (!search) return text;
  const words = search.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').split(/\s+/);
  const mention = new RegExp(`(${words.join('|')})`, 'i');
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
