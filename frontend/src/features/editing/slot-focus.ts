let wantedSlotId: string | undefined;

/** The ref of a slot's first button, which carries `data-edit-slot`. */
export function takeFocusIfWanted(button: HTMLElement | null) {
  if (!button || button.dataset.editSlot !== wantedSlotId) return;
  wantedSlotId = undefined;
  button.focus({ preventScroll: true });
}

/** An edit may replace the very control that made it, and its successor may still be loading. */
export function focusSlot(slotId: string) {
  wantedSlotId = slotId;
  requestAnimationFrame(() => {
    takeFocusIfWanted(document.querySelector(`[data-edit-slot="${slotId}"]`));
  });
}
