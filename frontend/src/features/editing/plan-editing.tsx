// PLACEHOLDER
export default function PlanEditing() {
  return null;
}
