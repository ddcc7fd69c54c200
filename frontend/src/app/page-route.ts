import type { ComponentType, ReactNode } from 'react';

export type Access = 'public' | 'user' | 'paid' | 'admin';

export interface PageRoute {
  path: string;
  title: string;
  access: Access;
  /** For search engines. A page that has one is prerendered. */
  description?: string;
  /** Shown instead of a spinner while the user is looked up. */
  outline?: ReactNode;
  load: () => Promise<{ default: ComponentType }>;
}

export const documentTitle = ({ title }: PageRoute) => `${title} · Larder`;
