// On-screen buttons for driving in Causeway. Each button names its action in `data-action`.

/**
 * A finger can slide from one button to the next.
 * @param {HTMLElement} panel
 * @param {(action: string, isDown: boolean) => void} hold
 */
export function connectTouchControls(panel, hold) {
  const buttons = [...panel.querySelectorAll("[data-action]")];

  function update(event) {
    const touched = [...event.touches].map((touch) =>
      document.elementFromPoint(touch.clientX, touch.clientY),
    );
    for (const button of buttons) {
      const isDown = touched.includes(button);
      if (isDown !== button.classList.contains("down")) {
        button.classList.toggle("down", isDown);
        hold(button.dataset.action, isDown);
      }
    }
    if (event.cancelable) {
      event.preventDefault();
    }
  }

  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    panel.addEventListener(type, update, { passive: false });
  }
}
