// PLACEHOLDER
export default function PlanFavorite() {
  return null;
}
