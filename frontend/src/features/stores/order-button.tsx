// PLACEHOLDER
export default function OrderButton() {
  return null;
}
