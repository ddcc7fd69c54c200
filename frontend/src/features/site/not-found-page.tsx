import { ButtonLink } from '../../components/ui/button.tsx';
import { EmptyState } from '../../components/ui/empty-state.tsx';

export default function NotFoundPage() {
  return (
    <EmptyState
      as="h1"
      picture="plate"
      title="404 Page Not Found"
      description="Did you forget to add the page to the router?"
      action={
        <>
          <ButtonLink to="/">Back to Larder</ButtonLink>
          <ButtonLink to="/help-center" variant="outline">
            Visit the Help Center
          </ButtonLink>
        </>
      }
    />
  );
}
