import { toast } from '../components/ui/toast.ts';
import { errorMessage } from './api-error.ts';

/** For `.catch`: shows what went wrong in a toast under this title. */
export const reportFailure = (title: string) => (error: unknown) => {
  toast({ title, description: errorMessage(error), variant: 'destructive' });
};
