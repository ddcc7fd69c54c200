// PLACEHOLDER
export default function MealFavorite() {
  return null;
}
