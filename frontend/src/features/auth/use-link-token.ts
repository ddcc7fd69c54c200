import { useLocation } from 'react-router-dom';

/** The token of the mailed link that opened this page. */
export const useLinkToken = () =>
  new URLSearchParams(useLocation().hash.slice(1)).get('token') ?? '';
