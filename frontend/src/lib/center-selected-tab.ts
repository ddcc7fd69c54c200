/** Scrolls the strip alone, where scrollIntoView would move the page too. */
export function centerSelectedTab(strip: HTMLElement | null) {
  // Measured in the next frame, which lays the page out anyway.
  requestAnimationFrame(() => {
    const tab = strip?.querySelector<HTMLElement>('[aria-selected=true]');
    if (!strip || !tab) return;
    const left = tab.offsetLeft - strip.scrollLeft;
    // A tab that moved under the pointer would lose the click that chose it.
    if (left >= 0 && left + tab.offsetWidth <= strip.clientWidth) return;
    strip.scrollLeft = tab.offsetLeft - (strip.clientWidth - tab.offsetWidth) / 2;
  });
}
