import { routes } from '@larder/contracts';
import { handle, okAfter } from '@larder/service-kit';
import type { CorrespondenceService } from './correspondence.service.ts';

export const correspondenceHandlers = (service: CorrespondenceService) => [
  handle(routes.subscribeToNewsletter, (call) => okAfter(service.subscribe(call, call.body.email))),
  handle(routes.confirmNewsletter, ({ body }) => okAfter(service.confirm(body.token))),
  handle(routes.unsubscribeFromNewsletter, ({ body }) => okAfter(service.unsubscribe(body.token))),
  handle(routes.newsletterReaders, async () => ({ readers: await service.listReaders() })),
  handle(routes.contact, (call) => okAfter(service.contact(call, call.body))),
];
