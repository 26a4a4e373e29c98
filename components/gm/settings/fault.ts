/** Splits a refusal of the form `Check “a.b”: cause.` so that its cause can be shown beside the field. */
export function faultOf(refusal: string): { path: string[]; cause: string } {
  const [, path = '', cause = refusal] = /^Check “(.+?)”: (.+)$/s.exec(refusal) ?? [];
  return { path: path.split('.'), cause: `Not saved: ${cause}` };
}
