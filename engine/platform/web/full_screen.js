/** Full screen as a setting that changes at once, though the browser takes some frames to follow. */
export class FullScreen {
  #element;

  constructor(element, signal) {
    this.#element = element;
    this.#readState();
    document.addEventListener("fullscreenchange", () => this.#readState(), { signal });
  }

  #readState() {
    this.isOn = document.fullscreenElement === this.#element;
  }

  /** The browser allows full screen only just after a key or a click. */
  async set(isOn) {
    if (isOn === this.isOn || (isOn && navigator.userActivation?.isActive === false)) {
      return;
    }
    this.isOn = isOn;
    try {
      await (isOn ? this.#element.requestFullscreen() : document.exitFullscreen());
      // Where the browser allows it, Esc then pauses without leaving full screen.
      await navigator.keyboard?.lock(["Escape"]);
    } catch {
      this.#readState();
    }
  }
}
