/** Splitting on it puts each word of the search, in whatever case, at an odd place. */
function mentionOf(search: string): RegExp {
  const words = search.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').split(/\s+/);
  return new RegExp(`(${words.join('|')})`, 'i');
}

export const mentions = (text: string, search: string): boolean => search !== '' && mentionOf(search).test(text);

export function Marked({ text, search }: { text: string; search: string }) {
  if (!search) return text;
  return text.split(mentionOf(search)).map((part, place) =>
    place % 2 === 0 ? (
      part
    ) : (
      <mark key={place} className="rounded-xs bg-ember text-on-ember">
        {part}
      </mark>
    ),
  );
}
