import { useQuery } from '@tanstack/react-query';
import { api, replyTo } from '@/lib/client/api';

export const useMe = () => useQuery({ queryKey: ['me'], queryFn: () => replyTo(api.me.$get()) });
