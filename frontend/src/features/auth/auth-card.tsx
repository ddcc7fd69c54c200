import type { ReactNode } from 'react';
import { Card } from '../../components/ui/card.tsx';
import { Picture, type PictureName } from '../../components/ui/picture.tsx';

interface AuthCardProps {
  picture: PictureName;
  title: string;
  description: string;
  children: ReactNode;
}

export function AuthCard({ picture, title, description, children }: AuthCardProps) {
  return (
    <div className="page-narrow">
      <Card className="mx-auto max-w-md">
        <div className="mb-6 text-center" aria-live="polite">
          <Picture name={picture} className="mx-auto mb-3 size-14" />
          <h1 className="text-3xl">{title}</h1>
          <p className="mt-2 text-pretty wrap-anywhere text-muted-foreground">{description}</p>
        </div>
        {children}
      </Card>
    </div>
  );
}
