import { useQuery } from '@tanstack/react-query';
import { api } from '@/lib/client/api';
import type { MeReply } from '@/lib/protocol/http';

export const useMe = () => useQuery({ queryKey: ['me'], queryFn: () => api<MeReply>('/api/me') });
