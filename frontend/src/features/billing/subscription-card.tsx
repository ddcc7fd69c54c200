// PLACEHOLDER
export default function SubscriptionCard() {
  return null;
}
