// PLACEHOLDER
export default function MealEditing() {
  return null;
}
