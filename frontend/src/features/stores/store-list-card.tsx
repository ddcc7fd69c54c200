// PLACEHOLDER
export default function StoreListCard() {
  return null;
}
