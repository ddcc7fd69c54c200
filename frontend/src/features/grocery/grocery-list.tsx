// PLACEHOLDER
export default function GroceryList() {
  return null;
}
