import { Hono } from 'hono';
import * as z from 'zod';
import { line } from '@/lib/input/fields';
import { allow, type TableCall } from './access';
import { json } from './input';

const choices = ({ invitations, id, visitor, request }: TableCall) =>
  invitations.choicesFor(id, { origin: visitor.origin, port: request.socket.localPort! });

/** The address as it was typed, or null to leave the choice to Hexmarch. */
const choice = z.object({ address: line.nullable() });

export const INVITATION_ROUTES = new Hono()
  .get('/address', allow.gm, async (c) => c.json(await choices(c.var)))

  .put('/address', allow.gm, json(choice), async (c) => {
    const { invitations, id, request } = c.var;
    const { address } = c.req.valid('json');
    invitations.choose(id, address && address.trim(), request.socket.localPort!);
    return c.json(await choices(c.var));
  });
