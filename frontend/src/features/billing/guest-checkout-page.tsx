// PLACEHOLDER
export default function GuestCheckoutPage() {
  return null;
}
