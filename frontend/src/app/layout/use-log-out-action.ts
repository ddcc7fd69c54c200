import { useNavigate } from 'react-router-dom';
import { toast } from '../../components/ui/toast.ts';
import { useLogout } from '../../lib/logout.tsx';

/** Logs out from one of the header's menus. `onEnd` is called however it went. */
export function useLogOutAction(onEnd?: () => void) {
  const navigate = useNavigate();
  return useLogout({
    onDone() {
      onEnd?.();
      void navigate('/login');
    },
    onFailure() {
      onEnd?.();
      const description = 'Failed to log out. Please try again.';
      toast({ title: 'Error', description, variant: 'destructive' });
    },
  });
}
