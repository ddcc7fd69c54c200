import { toast } from '../../components/ui/toast.ts';
import { errorMessage } from '../../lib/api-error.ts';

export const reportFailure = (title: string) => (error: unknown) =>
  toast({ title, description: errorMessage(error), variant: 'destructive' });
