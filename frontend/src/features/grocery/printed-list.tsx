// PLACEHOLDER
export default function PrintedList() {
  return null;
}
