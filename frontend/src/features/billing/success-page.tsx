// PLACEHOLDER
export default function SuccessPage() {
  return null;
}
