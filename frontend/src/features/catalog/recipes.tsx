// PLACEHOLDER
export default function Recipes() {
  return null;
}
