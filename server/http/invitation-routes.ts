import { z } from 'zod';
import { line } from '@/lib/input/fields';
import { bodyOf, route, type Access, type Call } from './route';

const choices = ({ invitations, id, visitor, request }: Call & Access['gm']) =>
  invitations.choicesFor(id, { origin: visitor.origin, port: request.socket.localPort! });

export const INVITATION_ROUTES = [
  route('GET', '/api/campaigns/:campaign/address', 'gm', choices),

  route('PUT', '/api/campaigns/:campaign/address', 'gm', async (call) => {
    const { address } = await bodyOf(call, z.object({ address: line.nullable() }));
    call.invitations.choose(call.id, address && address.trim(), call.request.socket.localPort!);
    return choices(call);
  }),
];
