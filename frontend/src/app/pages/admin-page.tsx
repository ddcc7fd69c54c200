import { PageHeading } from '../../components/ui/page-heading.tsx';
import { BillingReportCard } from '../../features/billing/billing-report-card.tsx';
import { TestAccountsCard } from '../../features/billing/test-accounts-card.tsx';
import { ModelCostCard } from '../../features/model/model-cost-card.tsx';
import { QueueCard } from '../../features/operations/queue-card.tsx';
import { StoreListCard } from '../../features/stores/store-list-card.tsx';

export default function AdminPage() {
  return (
    <div className="page max-w-5xl space-y-6">
      <PageHeading title="Admin Tools" />
      <TestAccountsCard />
      <BillingReportCard />
      <ModelCostCard />
      <StoreListCard />
      <QueueCard />
    </div>
  );
}
