import { Readable } from 'node:stream';
import { create as contentDisposition } from 'content-disposition';

type Contents = Readable | Buffer | string;

export function fileReply(contents: Contents, type: string, more: Record<string, string> = {}): Response {
  const headers = new Headers({ 'Content-Type': type, ...more });
  if (!(contents instanceof Readable)) headers.set('Content-Length', String(Buffer.byteLength(contents)));
  return new Response(contents as BodyInit, { headers });
}

/** A file that the browser saves under this name. */
export function download(contents: Contents, type: string, name: string): Response {
  const fileName = name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-');
  return fileReply(contents, type, { 'Content-Disposition': contentDisposition(fileName) });
}
