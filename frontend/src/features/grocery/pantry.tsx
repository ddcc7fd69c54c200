// PLACEHOLDER
export default function Pantry() {
  return null;
}
