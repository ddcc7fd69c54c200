import { useState } from 'react';
import { ConfirmDialog } from '../components/ui/confirm-dialog.tsx';
import { api, useApiDispatch } from './api.ts';
import { countOf } from './format.ts';
import { useEndSession } from './session.ts';
import { sendChanges } from './shopping/send-changes.ts';
import { unsentChanges } from './shopping/unsent-changes.ts';

const PATIENCE_MS = 4000;

const { useLogoutMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    logout: build.mutation<unknown, undefined>({
      query: () => ({ url: '/api/logout', method: 'POST' }),
    }),
  }),
});

interface LogoutOptions {
  onDone?: () => void;
  onFailure: (error: unknown) => void;
}

/**
 * Logging out clears the device, so unsent list changes are sent first.
 * The caller renders `question`, which asks before any are discarded.
 */
export function useLogout({ onDone, onFailure }: LogoutOptions) {
  const dispatch = useApiDispatch();
  const [logout] = useLogoutMutation();
  const endSession = useEndSession();
  const [isLeaving, setIsLeaving] = useState(false);
  const [atRisk, setAtRisk] = useState(0);

  async function leave() {
    setAtRisk(0);
    setIsLeaving(true);
    await logout(undefined).unwrap().then(endSession).then(onDone, onFailure);
    setIsLeaving(false);
  }

  async function sendThenLeave() {
    setIsLeaving(true);
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    await Promise.race([sendChanges(dispatch), patience]);
    if (unsentChanges().length === 0) return leave();
    setAtRisk(unsentChanges().length);
    setIsLeaving(false);
  }

  const question = atRisk > 0 && (
    <ConfirmDialog
      open
      onOpenChange={() => setAtRisk(0)}
      title={`Discard ${countOf(atRisk, 'unsent change')}?`}
      description="Your latest changes to a grocery list are only on this device, and logging out removes them. Stay logged in, and Larder sends them when it can."
      confirmLabel="Discard and log out"
      cancelLabel="Stay logged in"
      destructive
      onConfirm={() => void leave()}
    />
  );
  return { logOut: () => void sendThenLeave(), isLeaving, question };
}
