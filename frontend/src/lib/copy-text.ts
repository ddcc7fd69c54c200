import { toast } from '../components/ui/toast.ts';

/** Copies the text, and says whether that worked. */
export async function copyText(text: string, confirmation: string) {
  try {
    await navigator.clipboard.writeText(text);
    toast({ title: confirmation });
  } catch {
    toast({
      title: "Couldn't copy",
      description: 'Your browser blocked the clipboard.',
      variant: 'destructive',
    });
  }
}
