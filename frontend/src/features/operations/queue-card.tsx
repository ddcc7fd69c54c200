// PLACEHOLDER
export default function QueueCard() {
  return null;
}
