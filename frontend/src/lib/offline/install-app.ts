import { toast } from '../../components/ui/toast.ts';

let hasStarted = false;

/** Saves the app's files on the device, and keeps them at the latest release. */
export function installApp() {
  // Browsers offer no service worker over plain HTTP, except on localhost.
  if (hasStarted || !('serviceWorker' in navigator)) return;
  hasStarted = true;
  const { serviceWorker } = navigator;
  // Offline, these fail and are tried again on the next visit.
  const ignore = () => undefined;

  let isInstalled = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    if (isInstalled) {
      toast({
        title: 'Larder was updated',
        description: 'The new version starts the next time you open it.',
        action: { label: 'Reload', onClick: () => location.reload() },
      });
    }
    isInstalled = true;
  });
  // An installed app is resumed far more often than it is loaded.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) serviceWorker.ready.then((worker) => worker.update()).catch(ignore);
  });
  serviceWorker.register('/service-worker.js').catch(ignore);
}
