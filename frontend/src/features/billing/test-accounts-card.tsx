// PLACEHOLDER
export default function TestAccountsCard() {
  return null;
}
