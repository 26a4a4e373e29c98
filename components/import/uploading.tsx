/** A file on its way to the server. A browser's `fetch` does not say how much has gone, so the bar has no measure. */
export function Uploading({ file }: { file: File }) {
  return (
    <div role="status" className="rise grid grid-cols-1 gap-2 rounded-xl bg-raised p-4">
      <p className="truncate font-semibold">Sending {file.name}…</p>
      <div
        role="progressbar"
        aria-label={`Sending ${file.name}`}
        className="h-1.5 overflow-hidden rounded-full bg-line"
      >
        <div className="sweep h-full rounded-full bg-ember" />
      </div>
      <p className="text-sm text-muted">
        {Math.max(0.1, file.size / 1e6).toFixed(1)} MB. Keep this open until it is done.
      </p>
    </div>
  );
}
