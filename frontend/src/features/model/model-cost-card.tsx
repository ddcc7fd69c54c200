// PLACEHOLDER
export default function ModelCostCard() {
  return null;
}
