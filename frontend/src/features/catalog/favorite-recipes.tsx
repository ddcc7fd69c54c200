// PLACEHOLDER
export default function FavoriteRecipes() {
  return null;
}
