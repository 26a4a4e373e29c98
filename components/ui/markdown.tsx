import clsx from 'clsx';
import MarkdownIt from 'markdown-it';

/** HTML stays text, and no picture is fetched from elsewhere. */
const markdown = new MarkdownIt({ breaks: true }).disable('image');
const { escapeHtml } = markdown.utils;

markdown.inline.ruler.before('link', 'key-link', (state, silent) => {
  const [whole, target = '', label] =
    /^\[\[([^[\]|#\n]+)(?:#[^[\]|\n]*)?(?:\|([^[\]\n]+))?\]\]/.exec(state.src.slice(state.pos, state.pos + 300)) ?? [];
  if (!whole) return false;
  if (!silent)
    Object.assign(state.push('key-link', '', 0), { info: target.replace(/^.*\//, ''), content: label ?? target });
  state.pos += whole.length;
  return true;
});
markdown.renderer.rules['key-link'] = (tokens, n, _, env) => {
  const [target, label] = [tokens[n]!.info, tokens[n]!.content].map((text) => escapeHtml(text));
  return env?.linked ? `<button type="button" data-link="${target}">${label}</button>` : label!;
};
markdown.renderer.rules.link_open = (tokens, n) =>
  `<a href="${escapeHtml(String(tokens[n]!.attrGet('href')))}" target="_blank" rel="noreferrer">`;

/** Obsidian's callouts become quotations with a bold title, and an embedded picture becomes its file's name. */
const plainer = (text: string) =>
  text
    .replace(
      /^(>[> ]*)\[!([\w|-]{1,40})\][+-]? *(.*)$/gm,
      (_, quote, type, title) => `${quote}**${title.trim() || type}**`,
    )
    .replace(/!\[\[([^[\]|\n]{1,200}\.(?:png|jpe?g|webp|gif|svg))(?:\|[^[\]\n]{0,100})?\]\]/gi, '(picture: $1)');

interface Props {
  text: string;
  className?: string;
  /** Follows a link such as `[[0402]]`. Without it, such links are plain words. */
  onLink?: (target: string) => void;
}

export function Markdown({ text, className, onLink }: Props) {
  return (
    <div
      dir="auto"
      className={clsx(
        'grid grid-cols-1 gap-1.5 wrap-anywhere [&_:is(a,button)]:underline [&_:is(h1,h2,h3,h4,h5,h6)]:font-bold [&_:is(td,th)]:pr-2 [&_:is(td,th)]:text-left [&_:is(ul,ol)]:pl-5 [&_blockquote]:border-l-2 [&_blockquote]:pl-2 [&_ol]:list-decimal [&_pre]:whitespace-pre-wrap [&_ul]:list-disc',
        className,
      )}
      onClick={({ target }) => {
        const { link } = (target as HTMLElement).dataset;
        if (link) onLink?.(link);
      }}
      dangerouslySetInnerHTML={{ __html: markdown.render(plainer(text), { linked: !!onLink }) }}
    />
  );
}
