export { ApiClient, type ApiReply } from './api-client.ts';
export { accessibilityViolations, browserForFile, launchChromium, screenshot } from './browser.ts';
export { eventually } from './eventually.ts';
export { sharedStack, startStack, type PrivateStack, type Stack } from './stack.ts';
export { freshStorage } from './storage.ts';
export { newSubscriber, newUser, signInAdmin, type TestUser } from './users.ts';
export { loadStoreFile } from './stores.ts';
export { readMail, waitForLink } from './mail.ts';
export { readEvents } from './events.ts';
