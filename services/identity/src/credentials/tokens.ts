import { hash, randomBytes } from 'node:crypto';

export const newToken = (bytes = 32) => randomBytes(bytes).toString('base64url');

/** Tokens are random, so a fast hash is enough to make a copied table useless. */
export const hashToken = (token: string) => hash('sha256', token, 'base64url');
