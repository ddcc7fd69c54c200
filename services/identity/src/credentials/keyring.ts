import { createHmac } from 'node:crypto';
import { CompactEncrypt, compactDecrypt } from 'jose';

type Purpose = 'totp' | 'mail' | 'newsletter-confirm' | 'newsletter-unsubscribe';

export type Keyring = ReturnType<typeof createKeyring>;

/** Each purpose has a key of its own, so text sealed for one never opens as another. */
export function createKeyring(secret: string) {
  const derive = (label: string) => createHmac('sha256', secret).update(label).digest();

  return {
    seal: (purpose: Purpose, text: string) =>
      new CompactEncrypt(Buffer.from(text))
        .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
        .encrypt(derive(`key ${purpose}`)),

    /** Undefined when the text was altered, or sealed under another secret. */
    open: (purpose: Purpose, sealed: string) =>
      compactDecrypt(sealed, derive(`key ${purpose}`), { keyManagementAlgorithms: ['dir'] }).then(
        ({ plaintext }) => Buffer.from(plaintext).toString(),
        () => undefined,
      ),

    /** Stands for a value that must be recognised again but not kept. */
    fingerprint: (text: string) => derive(`fingerprint ${text}`).toString('base64url'),
  };
}
