import { AccountOverview } from '../../features/account/account-overview.tsx';
import { SubscriptionCard } from '../../features/billing/subscription-card.tsx';

export default function AccountPage() {
  return (
    <AccountOverview>
      <SubscriptionCard />
    </AccountOverview>
  );
}
