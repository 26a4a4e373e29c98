import { hc } from 'hono/client';
import type { TableRoutes } from '@/server/http/routes';
import { withPass } from './connection';
import { useTableState } from './store';

/** The routes of the table that this page sits at. Call it once there is a view. */
export const tableApi = (signal?: AbortSignal, on?: string) =>
  hc<TableRoutes>(`/api/campaigns/${useTableState.getState().campaign}`, {
    fetch: (path: RequestInfo | URL, init?: RequestInit) =>
      fetch(withPass(String(path), undefined, on), { ...init, signal }),
  });

export type TableApi = ReturnType<typeof tableApi>;
