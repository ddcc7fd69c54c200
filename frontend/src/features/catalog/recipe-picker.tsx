// PLACEHOLDER
export default function RecipePicker() {
  return null;
}
