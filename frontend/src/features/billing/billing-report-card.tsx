// PLACEHOLDER
export default function BillingReportCard() {
  return null;
}
