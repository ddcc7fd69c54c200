// PLACEHOLDER
export default function NeverAgainItem() {
  return null;
}
