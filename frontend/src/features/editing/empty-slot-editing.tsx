// PLACEHOLDER
export default function EmptySlotEditing() {
  return null;
}
