// PLACEHOLDER
export default function SharedListPage() {
  return null;
}
