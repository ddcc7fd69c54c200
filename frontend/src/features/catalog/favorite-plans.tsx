// PLACEHOLDER
export default function FavoritePlans() {
  return null;
}
