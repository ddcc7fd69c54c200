import { constants } from 'node:zlib';
import compression from 'compression';

/** Event streams say `no-transform`, and so pass untouched. */
export const compressReplies = compression({
  // Replies that hold a secret are short, and the size of a compressed one would hint at it.
  threshold: '4kb',
  level: constants.Z_BEST_SPEED,
  brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } },
});
