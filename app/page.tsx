import { Home } from '@/components/home/home';
import { QueryProvider } from '@/components/ui/query-provider';

export default function Page() {
  return (
    <QueryProvider>
      <Home />
    </QueryProvider>
  );
}
