// PLACEHOLDER
export default function FindStores() {
  return null;
}
